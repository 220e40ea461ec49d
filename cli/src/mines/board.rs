//! A board from any program, which may be larger than the console's.

use quadrille_rules::mines::exact::neighbours;

pub struct Board {
    pub width: usize,
    /// In reading order.
    pub is_mine: Vec<bool>,
    /// The cell that is opened first, if the board names one.
    pub first: Option<usize>,
}

impl Board {
    pub fn height(&self) -> usize {
        self.is_mine.len() / self.width
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        neighbours(self.width, self.is_mine.len(), cell)
    }

    /// For each cell, the mines that touch it.
    pub fn numbers(&self) -> Vec<u8> {
        let mut numbers = vec![0; self.is_mine.len()];
        for mine in (0..numbers.len()).filter(|&it| self.is_mine[it]) {
            self.around(mine).for_each(|it| numbers[it] += 1);
        }
        numbers
    }

    /// The fewest presses that clear it without flags: the blank areas, then what is left.
    pub fn three_bv(&self) -> usize {
        let (numbers, mut is_done, mut areas) = (self.numbers(), self.is_mine.clone(), 0);
        let mut waiting = Vec::new();
        for start in 0..numbers.len() {
            if numbers[start] == 0 && !is_done[start] {
                areas += 1;
                waiting.push(start);
            }
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut is_done[cell], true) && numbers[cell] == 0 {
                    waiting.extend(self.around(cell));
                }
            }
        }
        areas + is_done.iter().filter(|&&it| !it).count()
    }
}
