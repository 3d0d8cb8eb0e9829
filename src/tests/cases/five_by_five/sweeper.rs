//! A student's solution with no queue: it sweeps the grid, shortening distances as it goes.

use crate::cases::moves::{Cell, MOVES};
use std::collections::HashMap;

#[derive(Debug)]
pub struct Sweeper {
    from_the_exit: bool,
    by_columns: bool,
    starts_backwards: bool,
    back_and_forth: bool,
    updates_neighbours: bool, // Or else each cell updates itself from its neighbours.
}

impl Sweeper {
    /// Styles 0 to 31 are every mix of the fields.
    pub fn new(style: usize) -> Sweeper {
        Sweeper {
            from_the_exit: style & 1 != 0,
            by_columns: style & 2 != 0,
            starts_backwards: style & 4 != 0,
            back_and_forth: style & 8 != 0,
            updates_neighbours: style & 16 != 0,
        }
    }

    fn cells_of_sweep(&self, sweep: usize) -> Vec<Cell> {
        let mut cells: Vec<Cell> = (0..25).map(|n| (n / 5, n % 5)).collect();
        if self.by_columns {
            cells.sort_by_key(|&(_, col)| col);
        }
        if self.starts_backwards != (self.back_and_forth && sweep % 2 == 1) {
            cells.reverse();
        }
        cells
    }

    /// The best route known after so many sweeps.
    pub fn route(&self, sweeps: usize, walls: &[Cell]) -> Option<Vec<Cell>> {
        let (start, goal) = if self.from_the_exit { (4, 0) } else { (0, 4) };
        let is_open = |cell: Cell| {
            (0..5).contains(&cell.0) && (0..5).contains(&cell.1) && !walls.contains(&cell)
        };
        let mut best = HashMap::new();
        best.insert((start, start), vec![(start, start)]);
        for here in (0..sweeps).flat_map(|sweep| self.cells_of_sweep(sweep)) {
            for step in &MOVES {
                let next = (here.0 + step.0, here.1 + step.1);
                let (from, to) = if self.updates_neighbours {
                    (here, next)
                } else {
                    (next, here)
                };
                if is_open(to) && best.contains_key(&from) {
                    let route = [&best[&from][..], &[to]].concat();
                    if route.len() < best.get(&to).map_or(usize::MAX, Vec::len) {
                        best.insert(to, route);
                    }
                }
            }
        }
        let mut route = best.remove(&(goal, goal))?;
        if self.from_the_exit {
            route.reverse();
        }
        Some(route)
    }
}
