//! Which functions the cycles went to.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::ops::Range;

use crate::Rom;

const BIOS: &str = "(BIOS)";
const HANDLER: &str = "InterruptHandler";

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
        for (&function, &cost) in &other.costs {
            self.charge(function, cost);
        }
    }

    fn charge(&mut self, function: &'static str, cost: Cost) {
        let sum = self.costs.entry(function).or_default();
        sum.own += cost.own;
        sum.with_callees += cost.with_callees;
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

    /// The cycles spent in the function with this whole name, whatever its
    /// generic arguments, and in what it calls.
    pub fn cycles_of(&self, function: &str) -> u64 {
        let is_it = |rest: &str| rest.is_empty() || rest.starts_with("::<") && rest.ends_with('>');
        self.costs
            .iter()
            .filter(|(name, _)| name.strip_prefix(function).is_some_and(is_it))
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

/// A call that has not returned, and what it has cost since it was last counted.
struct Call {
    function: &'static str,
    cost: Cost,
}

impl Call {
    /// Names come from one table, so their addresses tell them apart.
    fn is_of(&self, function: &str) -> bool {
        std::ptr::eq(self.function, function)
    }
}

/// Follows the program counter to keep a picture of the call stack.
///
/// Reaching the start of a Rust function is a call, and reaching its middle is
/// a return. Assembly jumps about, so it is a return if it is on the stack.
pub(crate) struct Profiler {
    rom: &'static Rom,
    stack: Vec<Call>,
    current: Range<u32>,
    /// The frame's costs so far, by the address of the function's name.
    costs: BTreeMap<usize, (&'static str, Cost)>,
}

impl Profiler {
    pub fn new(rom: &'static Rom) -> Self {
        Self {
            rom,
            stack: Vec::new(),
            current: 0..0,
            costs: BTreeMap::new(),
        }
    }

    pub fn instruction(&mut self, address: u32, cycles: u32) {
        if !self.current.contains(&address) {
            self.jump_to(address);
        }
        if let Some(call) = self.stack.last_mut() {
            call.cost.own += u64::from(cycles);
            call.cost.with_callees += u64::from(cycles);
        }
    }

    fn jump_to(&mut self, address: u32) {
        let function;
        (function, self.current) = self.rom.function_at(address);
        let is_rust = || function.starts_with('<') || function.contains("::");
        let is_start = address == self.current.start;
        // An interrupt may use the very routine that it interrupted.
        let handler = self.stack.iter().position(|call| call.function == HANDLER);
        // Nor does anything return to what start-up left under the main loop.
        let floor = handler.filter(|_| function != BIOS).or(self.main_depth());
        let floor = floor.unwrap_or(0);
        let caller = self.stack.iter().rposition(|call| call.is_of(function));
        let caller = caller.filter(|&depth| depth >= floor);
        match caller {
            Some(depth) if !(is_start && is_rust()) => return self.unwind_to(depth + 1),
            // An interrupt came between a call and its first instruction.
            _ if function != HANDLER
                && self.stack.last().is_some_and(|top| top.function == BIOS) =>
            {
                self.unwind_to(self.stack.len() - 1);
            }
            // A return to a caller from before profiling began.
            None if !is_start && is_rust() && self.main_depth().is_none() => self.unwind_to(0),
            _ => {}
        }
        let cost = Cost::default();
        self.stack.push(Call { function, cost });
    }

    /// Where the ROM's main loop is on the stack. It has no caller to return to.
    fn main_depth(&self) -> Option<usize> {
        let mut calls = self.stack.iter();
        calls.position(|call| call.function.contains("_agb_main_func"))
    }

    fn unwind_to(&mut self, depth: usize) {
        while self.stack.len() > depth {
            self.count(self.stack.len() - 1);
            self.stack.pop();
        }
    }

    /// Moves the cost of the call at `depth` to the frame's costs, and to its caller.
    fn count(&mut self, depth: usize) {
        let (callers, [call, ..]) = self.stack.split_at_mut(depth) else {
            return;
        };
        let cost = std::mem::take(&mut call.cost);
        let entry = self.costs.entry(call.function.as_ptr().addr());
        let (_, sum) = entry.or_insert((call.function, Cost::default()));
        sum.own += cost.own;
        if !callers.iter().any(|caller| caller.is_of(call.function)) {
            sum.with_callees += cost.with_callees;
        }
        // An interrupt is no part of the work that it interrupts.
        if let Some(caller) = callers.last_mut().filter(|_| call.function != HANDLER) {
            caller.cost.with_callees += cost.with_callees;
        }
    }

    pub fn end_frame(&mut self) -> Profile {
        (0..self.stack.len())
            .rev()
            .for_each(|depth| self.count(depth));
        let mut profile = Profile {
            costs: HashMap::new(),
            frames: 1,
        };
        for (function, cost) in std::mem::take(&mut self.costs).into_values() {
            profile.charge(function, cost);
        }
        profile
    }
}
