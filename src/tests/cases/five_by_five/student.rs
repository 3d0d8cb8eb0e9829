//! A student's solution to the 5x5 problem, with a field for each thing that goes wrong.

use crate::cases::moves::{in_order, Cell, MOVES};
use std::ops::Range;

/// What a solution may know of a cell in its frontier.
pub struct Entry {
    pub turn: i32,
    pub length: i32,
    pub rows_to_go: i32,
    pub cols_to_go: i32,
}

#[derive(Debug)]
pub struct Solution {
    pub from_the_exit: bool,
    marks_on_leaving: bool, // With a stack, this is the recursive depth-first search.
    pub moves: Vec<Cell>,
    pub rank: fn(Entry) -> i32, // The lowest leaves the frontier first; on a tie, the oldest.
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    pub lands: fn(Cell) -> Cell, // Where a move ends, before the bounds are checked.
    pub memory: fn(Cell) -> Cell, // Whose wall and mark a cell reads. Outside is open.
    pub barred: Vec<(Cell, Cell)>, // Each a cell, and a move that is never made from it.
    pub route_room: usize,
    pub queue_room: usize,
}

impl Solution {
    /// Styles 0 to 95 are the 24 orders of the moves, from either end, marking early or late.
    pub fn correct(style: usize) -> Solution {
        Solution {
            from_the_exit: style / 24 % 2 == 1,
            marks_on_leaving: style >= 48,
            moves: in_order(MOVES, style),
            rank: |entry| entry.turn,
            rows: 0..5,
            cols: 0..5,
            lands: |cell| cell,
            memory: |cell| cell,
            barred: Vec::new(),
            route_room: 25,
            queue_room: usize::MAX,
        }
    }

    /// The route from the entrance to the exit, unless none is found or a buffer overflows.
    pub fn route(&self, walls: &[Cell]) -> Option<Vec<Cell>> {
        let (start, goal) = if self.from_the_exit { (4, 0) } else { (0, 4) };
        let mut frontier = vec![(0, vec![(start, start)])];
        let mut closed = walls.to_vec();
        let mut turns = 1;
        while turns <= self.queue_room {
            let first = (0..frontier.len()).min_by_key(|&n| frontier[n].0)?;
            let (_, mut route) = frontier.remove(first);
            let here = route[route.len() - 1];
            if here == (goal, goal) && route.len() <= self.route_room {
                if self.from_the_exit {
                    route.reverse();
                }
                return Some(route);
            }
            closed.push((self.memory)(here));
            for step in &self.moves {
                let next = (self.lands)((here.0 + step.0, here.1 + step.1));
                let inside = self.rows.contains(&next.0) && self.cols.contains(&next.1);
                let allowed = !self.barred.contains(&(here, *step));
                if inside && allowed && !closed.contains(&(self.memory)(next)) {
                    if !self.marks_on_leaving {
                        closed.push((self.memory)(next));
                    }
                    turns += 1;
                    let rank = (self.rank)(Entry {
                        turn: turns as i32,
                        length: route.len() as i32,
                        rows_to_go: (goal - next.0).abs(),
                        cols_to_go: (goal - next.1).abs(),
                    });
                    frontier.push((rank, [&route[..], &[next]].concat()));
                }
            }
        }
        None
    }
}
