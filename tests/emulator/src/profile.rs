//! Which functions the cycles went to.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use crate::Rom;

#[derive(Clone, Copy, Default)]
struct Cost {
    own: u64,
    with_callees: u64,
}

/// Cycles by function, over some frames.
#[derive(Clone, Default)]
pub struct Profile {
    costs: HashMap<&'static str, Cost>,
    frames: u64,
}

impl Profile {
    /// Adds the frames of `other`.
    pub fn add(&mut self, other: &Self) {
        self.frames += other.frames;
        for (&function, cost) in &other.costs {
            let sum = self.costs.entry(function).or_default();
            sum.own += cost.own;
            sum.with_callees += cost.with_callees;
        }
    }

    /// The cycles spent in functions whose name contains `part`, and in what they call.
    ///
    /// A function that was inlined has no name: mark it `#[inline(never)]`.
    pub fn cycles_in(&self, part: &str) -> u64 {
        self.costs
            .iter()
            .filter(|(name, _)| name.contains(part))
            .map(|(_, cost)| cost.with_callees)
            .sum()
    }

    /// The dearest functions, in cycles a frame.
    pub fn table(&self, rows: usize) -> String {
        let mut costs: Vec<_> = self.costs.iter().collect();
        costs.sort_by_key(|&(name, cost)| (u64::MAX - cost.with_callees, name));
        let mut table = String::from("   total     own  function\n");
        for (name, cost) in costs.into_iter().take(rows) {
            let (total, own) = (cost.with_callees / self.frames, cost.own / self.frames);
            let _ = writeln!(table, "{total:8}{own:8}  {name}");
        }
        table
    }
}

/// Follows the program counter to keep a picture of the call stack.
///
/// The ROM does not recurse, so reaching a function that is on the stack is a
/// return, and reaching any other is a call.
pub(crate) struct Profiler {
    rom: &'static Rom,
    stack: Vec<&'static str>,
    current: Range<u32>,
    uncharged: u64,
    costs: HashMap<&'static str, Cost>,
}

impl Profiler {
    pub fn new(rom: &'static Rom) -> Self {
        Self {
            rom,
            stack: Vec::new(),
            current: 0..0,
            uncharged: 0,
            costs: HashMap::new(),
        }
    }

    pub fn instruction(&mut self, address: u32, cycles: u32) {
        if !self.current.contains(&address) {
            self.charge();
            let function;
            (function, self.current) = self.rom.function_at(address);
            match self.stack.iter().position(|&caller| caller == function) {
                Some(depth) => self.stack.truncate(depth + 1),
                // A return to a caller from before profiling began. Only
                // assembly jumps into the middle of a function otherwise.
                None if address != self.current.start && function.contains("::") => {
                    self.stack = vec![function];
                }
                None => self.stack.push(function),
            }
        }
        self.uncharged += u64::from(cycles);
    }

    pub fn end_frame(&mut self) -> Profile {
        self.charge();
        Profile {
            costs: std::mem::take(&mut self.costs),
            frames: 1,
        }
    }

    fn charge(&mut self) {
        let cycles = std::mem::take(&mut self.uncharged);
        for &function in &self.stack {
            self.costs.entry(function).or_default().with_callees += cycles;
        }
        if let Some(&function) = self.stack.last() {
            self.costs.entry(function).or_default().own += cycles;
        }
    }
}
