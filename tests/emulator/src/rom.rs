//! The built ROM, and the symbols of the ELF file that it was made from.

use std::fs;
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use elf::{ElfBytes, abi, endian::LittleEndian};

use crate::in_repository;
use crate::mgba::{IWRAM, Region};

/// A named stretch of the console's memory.
pub(crate) struct Symbol {
    pub name: String,
    pub addresses: Range<u32>,
}

/// A ROM that `./x` built.
pub struct Rom {
    bytes: Vec<u8>,
    /// In order of address, starting with the BIOS.
    functions: Vec<Symbol>,
    pub(crate) data: Vec<Symbol>,
    /// What start-up copies to IWRAM.
    iwram: Vec<u8>,
}

impl Rom {
    /// The ROM, read once. Panics if it has not been built.
    pub fn built() -> &'static Self {
        static ROM: LazyLock<Rom> = LazyLock::new(|| {
            Rom::read("quadrille").expect("`./x release-rom` should have built the ROM")
        });
        &ROM
    }

    /// The same, after the tool has changed its bytes to these.
    pub fn built_with(bytes: Vec<u8>) -> &'static Self {
        let rom = Self::read("quadrille").expect("`./x release-rom` should have built the ROM");
        Box::leak(Box::new(Self { bytes, ..rom }))
    }

    /// The ROM as it would be if built with `QUADRILLE_SITE=address`, without a second build.
    pub fn with_site(address: &str) -> Result<&'static Self> {
        let mut rom = Self::read("quadrille")?;
        let site = rom.data.iter().find(|it| it.name == "quadrille_gba::SITE");
        let site = &site.context("the ROM has no SITE")?.addresses;
        let [start, end] = [site.start, site.end].map(|it| it as usize & 0x1FF_FFFF);
        let site = &mut rom.bytes[start..end];
        site.fill(0);
        let room = site.get_mut(..address.len());
        (room.context("the address is too long")?).copy_from_slice(address.as_bytes());
        Ok(Box::leak(Box::new(rom)))
    }

    /// The sound test, read once. Panics if it has not been built.
    pub fn jukebox() -> &'static Self {
        static ROM: LazyLock<Rom> =
            LazyLock::new(|| Rom::read("jukebox").expect("`./x jukebox` should have built it"));
        &ROM
    }

    /// The ROM that goes wrong on request, read once. Panics if it has not been built.
    pub fn faults() -> &'static Self {
        static ROM: LazyLock<Rom> =
            LazyLock::new(|| Rom::read("faults").expect("`./x test-rom` should have built it"));
        &ROM
    }

    /// The ROM with a Halt in place of its Stop, from which libmgba returns at
    /// once. Both wait for an interrupt, and the ROM enables only the buttons'.
    pub fn with_working_stop() -> &'static Self {
        const STOP: [u8; 2] = 0xDF03_u16.to_le_bytes();
        const HALT: [u8; 2] = 0xDF02_u16.to_le_bytes();
        static ROM: LazyLock<Rom> = LazyLock::new(|| {
            let mut rom =
                Rom::read("quadrille").expect("`./x release-rom` should have built the ROM");
            let function = rom.function("quadrille_gba::power::stop").unwrap();
            let [start, end] = [function.start, function.end].map(|it| it as usize & 0x1FF_FFFF);
            let (instructions, _) = rom.bytes[start..end].as_chunks_mut();
            *instructions.iter_mut().find(|it| **it == STOP).unwrap() = HALT;
            rom
        });
        &ROM
    }

    /// The functions in IWRAM that call the Thumb function `callee` in ROM.
    ///
    /// No branch reaches that far, so IWRAM must hold its address: among the
    /// caller's constants, or in a veneer that the linker made for callers to branch to.
    pub fn callers_in_iwram(&self, callee: &str) -> Vec<&str> {
        let Some(callee) = self.function(callee) else {
            return Vec::new();
        };
        let words = self.iwram.as_chunks().0.iter().copied();
        let words = (IWRAM.start..)
            .step_by(4)
            .zip(words.map(u32::from_le_bytes));
        let mut callers = Vec::new();
        for (address, _) in words.clone().filter(|&(_, word)| word == callee.start | 1) {
            let (holder, extent) = self.function_at(address);
            let before = callers.len();
            if holder.contains("Thunk") {
                let branches = words
                    .clone()
                    .filter(|&(at, word)| arm_branch(at, word) == Some(extent.start));
                callers.extend(branches.map(|(at, _)| self.function_at(at).0));
            }
            if callers.len() == before {
                callers.push(holder);
            }
        }
        callers.dedup();
        callers
    }

    fn function(&self, name: &str) -> Option<Range<u32>> {
        let function = self.functions.iter().find(|it| it.name == name)?;
        Some(function.addresses.clone())
    }

    /// What goes on the cartridge.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn read(name: &str) -> Result<Self> {
        let read = |extension| {
            let path = format!("target/{name}.{extension}");
            fs::read(in_repository(&path)).context(path)
        };
        let file = read("elf")?;
        let elf = ElfBytes::<LittleEndian>::minimal_parse(&file)?;
        let (symbols, names) = elf.symbol_table()?.context("the ELF file has no symbols")?;

        let mut functions = vec![Symbol {
            name: "(BIOS)".into(),
            addresses: 0..0x4000,
        }];
        let mut data = Vec::new();
        for symbol in symbols {
            let name = names.get(symbol.st_name as usize)?;
            let name = format!("{:#}", rustc_demangle::demangle(name));
            // The low bit of a function's address says that it is Thumb code.
            let is_function = symbol.st_symtype() == abi::STT_FUNC || name == "InterruptHandler";
            let start = symbol.st_value as u32 & !u32::from(is_function);
            let addresses = start..start + symbol.st_size as u32;
            let list = if is_function {
                &mut functions
            } else {
                &mut data
            };
            list.push(Symbol { name, addresses });
        }
        functions.sort_by_key(|function| function.addresses.start);
        let bytes = read("gba")?;
        let iwram = elf.section_header_by_name(".iwram")?;
        let (iwram, _) = elf.section_data(&iwram.context("the ELF file has no IWRAM")?)?;
        Ok(Self {
            bytes,
            functions,
            data,
            iwram: iwram.to_vec(),
        })
    }

    /// How far into `region` the linker put the symbol `name`.
    pub(crate) fn offset_of(&self, name: &str, region: Region) -> usize {
        let symbol = self.data.iter().find(|symbol| symbol.name == name);
        symbol
            .and_then(|symbol| region.offset(symbol.addresses.start))
            .unwrap_or_else(|| panic!("agb's linker script no longer defines {name}"))
    }

    /// The name of the function that `address` is in, and the addresses that give the same answer.
    pub(crate) fn function_at(&self, address: u32) -> (&str, Range<u32>) {
        // Functions written in assembly have no size, so each runs up to the next.
        let start = |function: &Symbol| function.addresses.start;
        let next = self
            .functions
            .partition_point(|function| start(function) <= address);
        let end = self.functions.get(next).map_or(u32::MAX, start);
        let function = &self.functions[next - 1];
        (&function.name, start(function)..end)
    }
}

/// Where `instruction` at `address` leads, if it is an ARM `b` or `bl`.
fn arm_branch(address: u32, instruction: u32) -> Option<u32> {
    let offset = (instruction << 8) as i32 >> 6;
    (instruction >> 25 & 7 == 0b101).then(|| (address + 8).wrapping_add_signed(offset))
}
