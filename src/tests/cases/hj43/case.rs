//! A case for HJ43, which is checked against that judge's rules as it is read.

use crate::shared::grid::{Cell, Grid};
use crate::shared::support::{inputs_in, saved_answer};
use std::collections::HashMap;
use std::fs;
use std::ops::RangeInclusive;

pub struct Case {
    pub name: String,
    pub grid: Grid,
    pub route: Vec<Cell>,
}

impl Case {
    pub fn new(name: &str, input: &str, answer: &str) -> Case {
        let mut numbers = input.split_whitespace().map(|n| n.parse().unwrap());
        let (rows, cols) = (numbers.next().unwrap(), numbers.next().unwrap());
        let grid = Grid::new(rows, cols, |_| numbers.next() == Some(0));
        assert!(input == grid.digits(), "{} is not in HJ43's form", name);
        let route: Option<Vec<_>> = answer.lines().map(parse_cell).collect();
        let route = route.unwrap_or_else(|| panic!("{}.out needs lines such as (0,0)", name));
        assert!(is_route(&grid, &route), "{}.out is no route", name);
        assert!(!has_detour(&grid, &route), "{} has a second route", name);
        let name = name.to_string();
        Case { name, grid, route }
    }
}

/// The cases of a folder, smallest first, since a small one fails a mistake sooner.
pub fn cases_in(folder: &str, sides: RangeInclusive<usize>) -> Vec<Case> {
    let mut cases = Vec::new();
    for path in inputs_in(folder) {
        let name = path.file_stem().unwrap().to_string_lossy();
        let input = fs::read_to_string(&path).unwrap();
        let case = Case::new(&name, &input, &saved_answer(&path));
        let fits = sides.contains(&case.grid.rows) && sides.contains(&case.grid.cols);
        assert!(fits, "{} needs sides in {:?}", name, sides);
        cases.push(case);
    }
    cases.sort_by_key(|case| case.grid.rows * case.grid.cols);
    cases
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

fn is_route(grid: &Grid, route: &[Cell]) -> bool {
    let is_move = |pair: &[Cell]| grid.neighbours(pair[0], "NSWE").contains(&pair[1]);
    let joins_the_corners = route.first() == Some(&(0, 0)) && route.last() == Some(&grid.exit());
    grid.is_open((0, 0)) && joins_the_corners && route.windows(2).all(is_move)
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
