//! How near each entry of the core's table of costs is to being outgrown.

use anyhow::{Context, Result};
use quadrille::cost::TABLE;
use quadrille_emulator::{Account, audit};

fn fullness(account: &Account) -> i64 {
    100 * i64::from(account.measured) / i64::from(account.charged())
}

pub fn run() -> Result<()> {
    let accounts = audit();
    for entry in TABLE {
        let (visit, account) = accounts
            .iter()
            .filter(|(_, account)| account.measures(entry))
            .max_by_key(|(_, account)| fullness(account))
            .with_context(|| format!("{} is never measured", entry.name))?;
        let (name, cycles, percent) = (entry.name, entry.cycles, fullness(account));
        println!("{name:20}{cycles:7}{percent:4}% in {visit}, {account}");
    }
    Ok(())
}
