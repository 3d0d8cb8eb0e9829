//! A case for HJ43, which is checked against that judge's rules as it is read.

use crate::cases::rows::read_rows;
use crate::shared::grid::{Cell, Grid};
use crate::shared::oracles;
use crate::shared::support::{inputs_in, project, read, saved_answer};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

pub struct Case {
    pub name: String, // Its path in the project, less `.in`.
    pub grid: Grid,
    pub route: Vec<Cell>,
}

pub struct Folder {
    path: &'static str,
    sides: RangeInclusive<usize>,
}

pub const HJ43: Folder = Folder {
    path: "samples/hj43",
    sides: 2..=10,
};

pub const HJ43_LIMITS: Folder = Folder {
    path: "samples/hj43-limits",
    sides: 1..=100,
};

impl Folder {
    /// Smallest first, since a small case fails a mistake sooner.
    pub fn cases(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for path in inputs_in(self.path) {
            cases.push(self.case(&path.file_stem().unwrap().to_string_lossy()));
        }
        cases.sort_by_key(|case| case.grid.rows * case.grid.cols);
        cases
    }

    pub fn case(&self, name: &str) -> Case {
        let path = project(&format!("{}/{}.in", self.path, name));
        self.check(name, &read(&path), &saved_answer(&path))
    }

    pub fn check(&self, name: &str, input: &str, answer: &str) -> Case {
        let name = format!("{}/{}", self.path, name);
        let (rows, cols) = self.read_size(&name, input);
        let grid = read_rows(&name, input, 1, rows, cols);
        let has_route = oracles::answer(&grid, true) != "-1\n";
        assert!(has_route, "{}.in has no route", name);
        let route = read_route(&name, answer, &grid);
        assert!(!has_detour(&grid, &route), "{}.in has a second route", name);
        Case { name, grid, route }
    }

    fn read_size(&self, name: &str, input: &str) -> (usize, usize) {
        let line = input.split('\n').next().unwrap();
        let side = |text| self.sides.clone().find(|side| side.to_string() == text);
        match line.split(' ').map(side).collect::<Vec<_>>()[..] {
            [Some(rows), Some(cols)] => (rows, cols),
            _ => panic!(
                "{}.in, line 1: expected two sides in {:?}, one space apart, then LF; found {:?}",
                name, self.sides, line
            ),
        }
    }
}

fn read_route(name: &str, answer: &str, grid: &Grid) -> Vec<Cell> {
    let mut route = Vec::new();
    let mut seen = HashSet::new();
    for (number, line) in (1..).zip(answer.lines()) {
        let place = format!("{}.out, line {}: {:?}", name, number, line);
        let cell = parse_cell(line).unwrap_or_else(|| panic!("{} is not in the form (0,0)", place));
        assert!(grid.is_open(cell), "{} is no open cell", place);
        if let Some(&last) = route.last() {
            let is_move = grid.neighbours(last, "NSWE").contains(&cell);
            assert!(is_move, "{} is not one move from the line above", place);
        } else {
            assert!(cell == (0, 0), "{} is not the entrance", place);
        }
        assert!(seen.insert(cell), "{} repeats a cell", place);
        route.push(cell);
    }
    let ends_at_the_exit = route.last() == Some(&grid.exit());
    assert!(ends_at_the_exit, "{}.out does not end at the exit", name);
    route
}

/// `parse` alone would accept `00` and `+0`.
fn parse_cell(line: &str) -> Option<Cell> {
    let mut numbers = line.strip_prefix('(')?.strip_suffix(')')?.splitn(2, ',');
    let row = numbers.next()?.parse().ok()?;
    let col = numbers.next()?.parse().ok()?;
    if line != format!("({},{})", row, col) {
        return None;
    }
    Some((row, col))
}

/// Each cell of the route floods what lies off the route beside it. There is a second route
/// just if two floods meet by a move that the route does not make. No cell is flooded twice.
pub fn has_detour(grid: &Grid, route: &[Cell]) -> bool {
    let mut source: HashMap<Cell, usize> = route.iter().copied().zip(0..).collect();
    let mut wet = route.to_vec();
    while let Some(here) = wet.pop() {
        let n = source[&here];
        let beside = &route[n.saturating_sub(1)..route.len().min(n + 2)];
        for next in grid.neighbours(here, "NSWE") {
            let follows_the_route = here == route[n] && beside.contains(&next);
            match source.get(&next) {
                Some(&other) if other != n && !follows_the_route => return true,
                Some(_) => {}
                None => {
                    source.insert(next, n);
                    wet.push(next);
                }
            }
        }
    }
    false
}
