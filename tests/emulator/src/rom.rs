//! The built ROM, and the symbols of the ELF file that it was made from.

use std::fs;
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use elf::{ElfBytes, abi, endian::LittleEndian};

use crate::in_repository;
use crate::mgba::Region;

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
}

impl Rom {
    /// The ROM, read once. Panics if it has not been built.
    pub fn built() -> &'static Self {
        static ROM: LazyLock<Rom> =
            LazyLock::new(|| Rom::read("quadrille").expect("`./x rom` should have built the ROM"));
        &ROM
    }

    /// The sound test, read once. Panics if it has not been built.
    pub fn jukebox() -> &'static Self {
        static ROM: LazyLock<Rom> =
            LazyLock::new(|| Rom::read("jukebox").expect("`./x jukebox` should have built it"));
        &ROM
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
        Ok(Self {
            bytes,
            functions,
            data,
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
