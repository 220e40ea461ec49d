use super::*;
use crate::craters::LevelError;

#[test]
fn a_level_has_one_start_and_one_flag() {
    let mut draft = Level::new(3, 1);
    assert_eq!(draft.position(), Err(LevelError::NoStart));
    draft.set_start(Cell::new(0, 0)).unwrap();
    assert_eq!(draft.position(), Err(LevelError::NoFlag));
    draft.set_tile(Cell::new(1, 0), Tile::Flag).unwrap();
    draft.set_tile(Cell::new(2, 0), Tile::Flag).unwrap();
    assert_eq!(draft.position(), Ok(start("@.F")));
    draft.set_tile(Cell::new(0, 0), Tile::Wall).unwrap();
    assert_eq!(draft.start(), None);
}

#[test]
fn only_a_real_change_clears_the_best() {
    let proven = level("best: 3/fuses: 7/@..F/B...");
    let (floor, bomb) = (Cell::new(1, 0), Cell::new(0, 1));
    let mut same = proven.clone();
    same.set_tile(floor, Tile::Floor).unwrap();
    same.set_tile(bomb, Tile::Bomb).unwrap();
    same.set_start(Cell::new(0, 0)).unwrap();
    same.resize(4, 2);
    assert_eq!(same, proven);

    let changes: [&dyn Fn(&mut Level); 4] = [
        &|level| level.set_tile(floor, Tile::Coin).unwrap(),
        &|level| level.set_bomb(bomb, 8).unwrap(),
        &|level| level.set_start(floor).unwrap(),
        &|level| level.resize(5, 2),
    ];
    for change in changes {
        let mut changed = proven.clone();
        change(&mut changed);
        assert_eq!(changed.best, None);
    }
}

#[test]
fn a_refused_change_changes_nothing() {
    let full = level(&format!(
        "best: 1/fuses: {}/BBBBBBBB@/BBBBBBBBF",
        "1 ".repeat(16)
    ));
    let (mut level, start) = (full.clone(), Cell::new(8, 0));
    assert_eq!(
        level.set_tile(start, Tile::Bomb),
        Err(LevelError::TooManyBombs)
    );
    assert_eq!(
        level.set_bomb(Cell::new(0, 0), 100),
        Err(LevelError::FuseLength)
    );
    assert_eq!(level.set_start(Cell::new(9, 0)), Err(LevelError::OffBoard));
    assert_eq!(level.set_name(" "), Err(LevelError::NameLength));
    assert_eq!(level.set_name("a\nb"), Err(LevelError::NameCharacter));
    assert_eq!(level, full);
}

#[test]
fn resizing_drops_what_is_cut_off() {
    let mut cut = level("fuses: 2/F.*/.B@");
    cut.resize(1, 0);
    cut.resize(3, 2);
    assert_eq!(cut.board(), level("draft: yes/F../...").board());
    assert_eq!(cut.start(), None);
    cut.resize(99, 99);
    assert_eq!((cut.board().width(), cut.board().height()), (15, 9));
}
