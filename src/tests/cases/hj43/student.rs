//! A student's solution to HJ43, with a field for each thing that goes wrong.

use crate::cases::moves::{in_order, Cell, MOVES};
use crate::shared::grid::Grid;
use std::ops::Range;

/// Each of 100 cells has four ways in. A deeper search has repeated itself, and will not end.
const MAX_DEPTH: usize = 400;

/// Backtracking tries every walk through a room, and a 5x5 room has more than this.
pub const MAX_STEPS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    BreadthFirst,
    DepthFirst,
    Backtracking, // Depth-first, and unmarks a cell as it backs out.
    EveryRoute,   // Backtracking, and goes on after it has printed a route.
}

pub struct Solution {
    search: Search,
    size: Cell,
    walls: Vec<Cell>,
    exit: Cell,
    wraps: bool, // A negative index counts from the end. Otherwise, outside is open.
    pub moves: Vec<Cell>,
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    pub marked: fn(&[Cell]) -> &[Cell], // The part of its route that it will not enter again.
    pub backs_out: bool,
    pub prints_dead_ends: bool,
    pub stops: fn(Cell, Cell) -> bool, // Given a cell and the exit.
}

impl Solution {
    pub fn correct(search: Search, order: usize, grid: &Grid) -> Solution {
        let (rows, cols) = (grid.rows as i32, grid.cols as i32);
        let cells = (0..rows * cols).map(|n| (n / cols, n % cols));
        let walls = cells.filter(|&(row, col)| !grid.is_open((row as usize, col as usize)));
        Solution {
            search,
            size: (rows, cols),
            walls: walls.collect(),
            exit: (rows - 1, cols - 1),
            wraps: false,
            moves: in_order(MOVES, order),
            rows: 0..rows,
            cols: 0..cols,
            marked: |route| route,
            backs_out: true,
            prints_dead_ends: false,
            stops: |here, exit| here == exit,
        }
    }

    pub fn believe_size(&mut self, rows: i32, cols: i32) {
        self.rows.end = rows;
        self.cols.end = cols;
        self.exit = (rows - 1, cols - 1);
    }

    pub fn let_indices_wrap(&mut self) {
        self.wraps = true;
        self.rows.start = -self.rows.end;
        self.cols.start = -self.cols.end;
    }

    /// The cells that it prints, or None if it recurses for ever or takes too many steps.
    pub fn output(&self) -> Option<Vec<Cell>> {
        let keeps_marks = [Search::BreadthFirst, Search::DepthFirst].contains(&self.search);
        let mut printed = Vec::new();
        let mut entered = Vec::new();
        let mut frontier = vec![vec![(0, 0)]];
        while !frontier.is_empty() {
            let route = frontier.remove(0);
            let here = route[route.len() - 1];
            if route.len() > MAX_DEPTH || entered.len() > MAX_STEPS {
                return None;
            } else if keeps_marks && self.is_among(&entered, here) {
                continue;
            }
            entered.push(here);
            if (self.stops)(here, self.exit) {
                let shown = if self.prints_dead_ends {
                    &entered
                } else {
                    &route
                };
                printed.extend(shown);
                if self.search != Search::EveryRoute {
                    break;
                }
            } else if !self.backs_out {
                frontier = self.extensions(&route);
            } else if self.search == Search::BreadthFirst {
                frontier.extend(self.extensions(&route));
            } else {
                frontier.splice(..0, self.extensions(&route));
            }
        }
        Some(printed)
    }

    /// The routes that are one move longer.
    fn extensions(&self, route: &[Cell]) -> Vec<Vec<Cell>> {
        let here = route[route.len() - 1];
        let mut routes = Vec::new();
        for step in &self.moves {
            let next = (here.0 + step.0, here.1 + step.1);
            let is_inside = self.rows.contains(&next.0) && self.cols.contains(&next.1);
            let is_marked = self.is_among((self.marked)(route), next);
            if is_inside && !is_marked && !self.is_among(&self.walls, next) {
                routes.push([route, &[next]].concat());
            }
        }
        routes
    }

    fn is_among(&self, cells: &[Cell], cell: Cell) -> bool {
        let (rows, cols) = self.size;
        let wrapped = |(row, col): Cell| (row.rem_euclid(rows), col.rem_euclid(cols));
        let is_alias = |&other: &Cell| wrapped(other) == wrapped(cell);
        cells.contains(&cell) || (self.wraps && cells.iter().any(is_alias))
    }
}
