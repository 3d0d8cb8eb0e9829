//! The cases in `samples/hj43-limits` reach the limits of HJ43's present statement. In each of
//! the 24 orders of the moves, their rooms stall two kinds of search and take recursion deep.

use super::case::{Case, HJ43_LIMITS};
use crate::cases::moves::in_order;
use crate::shared::grid::{Cell, Grid};
use std::collections::{HashMap, VecDeque};

/// A search gives up here, at ten steps for each cell of the largest maze.
const MAX_STEPS: usize = 100_000;

fn orders() -> impl Iterator<Item = String> {
    (0..24).map(|order| in_order(['E', 'W', 'S', 'N'], order).into_iter().collect())
}

/// The maze with rooms, and the same as a search from the exit sees it.
fn rooms_from_each_end() -> [Grid; 2] {
    let grid = HJ43_LIMITS.case("dead-end-rooms").grid;
    let (bottom, right) = grid.exit();
    let is_open = |(row, col)| grid.is_open((bottom - row, right - col));
    let turned = Grid::new(grid.rows, grid.cols, is_open);
    [grid, turned]
}

/// Each cell that a depth-first search backs out of, as often as it does, with the number of
/// calls that a recursive one then has open.
fn depth_first(grid: &Grid, moves: &str, unmarks: bool) -> Vec<(Cell, usize)> {
    let mut marked = vec![vec![false; grid.cols]; grid.rows];
    let mut left = Vec::new();
    let mut route = Vec::new();
    let mut here = (0, 0);
    let mut untried = grid.neighbours(here, moves).into_iter();
    while here != grid.exit() && left.len() < MAX_STEPS {
        marked[here.0][here.1] = true;
        if let Some(next) = untried.find(|next| !marked[next.0][next.1]) {
            route.push((here, untried));
            here = next;
            untried = grid.neighbours(here, moves).into_iter();
        } else {
            marked[here.0][here.1] = !unmarks;
            left.push((here, route.len() + 1));
            let (parent, its_untried) = route.pop().unwrap();
            here = parent;
            untried = its_untried;
        }
    }
    left
}

fn backed_out_of(grid: &Grid, moves: &str, unmarks: bool) -> Vec<Cell> {
    let left = depth_first(grid, moves, unmarks);
    left.into_iter().map(|(cell, _)| cell).collect()
}

/// Each cell that leaves a breadth-first search's queue before the exit, as often as it does.
fn dequeued(grid: &Grid, moves: &str, marks_late: bool) -> Vec<Cell> {
    let mut marked = vec![vec![false; grid.cols]; grid.rows];
    let mut left = Vec::new();
    let mut frontier = VecDeque::new();
    let mut here = (0, 0);
    while here != grid.exit() && left.len() < MAX_STEPS {
        marked[here.0][here.1] = true;
        left.push(here);
        for next in grid.neighbours(here, moves) {
            if !marked[next.0][next.1] {
                marked[next.0][next.1] = !marks_late;
                frontier.push_back(next);
            }
        }
        here = frontier.pop_front().unwrap();
    }
    left
}

/// How many shortest walks lead from the entrance to each cell, counted ring by ring.
fn shortest_walks(grid: &Grid) -> HashMap<Cell, u64> {
    let mut walks = HashMap::new();
    let mut ring: HashMap<Cell, u64> = vec![((0, 0), 1)].into_iter().collect();
    while !ring.is_empty() {
        walks.extend(&ring);
        for (here, count) in std::mem::take(&mut ring) {
            for next in grid.neighbours(here, "NSWE") {
                if !walks.contains_key(&next) {
                    *ring.entry(next).or_default() += count;
                }
            }
        }
    }
    walks
}

/// 1x1 fails a search that tests for the exit only after a step.
#[test]
fn each_side_reaches_1_and_100() {
    let size = |case: &Case| (case.grid.rows, case.grid.cols);
    let sizes: Vec<_> = HJ43_LIMITS.cases().iter().map(size).collect();
    for size in &[(1, 1), (1, 100), (100, 1), (100, 100)] {
        assert!(sizes.contains(size), "no case is {:?}", size);
    }
}

/// That is too long for Python's 1,000 calls, and for an array of 6,000.
#[test]
fn a_route_has_over_6500_cells() {
    assert!(HJ43_LIMITS
        .cases()
        .iter()
        .any(|case| case.route.len() > 6500));
}

/// That is the entrance, the door and all of a 98x98 room. A search enters the room only if
/// it tries the door first, so one maze catches half of the orders, and its mirror image the rest.
#[test]
fn recursion_goes_9606_calls_deep() {
    let mazes = [
        HJ43_LIMITS.case("deep-recursion").grid,
        HJ43_LIMITS.case("deep-recursion-mirrored").grid,
    ];
    for moves in orders() {
        let left = mazes
            .iter()
            .flat_map(|grid| depth_first(grid, &moves, false));
        let deepest = left.map(|(_, calls)| calls).max();
        assert_eq!(deepest, Some(2 + 98 * 98), "{}", moves);
    }
}

#[test]
fn unmarking_or_marking_late_turns_a_step_a_cell_into_100_000_steps() {
    for grid in &rooms_from_each_end() {
        for moves in orders() {
            for search in &[backed_out_of, dequeued] {
                let (right, wrong) = (search(grid, &moves, false), search(grid, &moves, true));
                assert!(right.len() < grid.rows * grid.cols, "{}", moves);
                assert_eq!(wrong.len(), MAX_STEPS, "{}", moves);
            }
        }
    }
}

/// Those steps take C++ no time, and the rest are too many to run. But where the right
/// search leaves a cell once, the wrong one does so at least once for each shortest walk to it.
#[test]
fn unmarking_or_marking_late_needs_over_five_billion_steps() {
    for grid in &rooms_from_each_end() {
        let walks = shortest_walks(grid);
        for moves in orders() {
            for search in &[backed_out_of, dequeued] {
                let cells = search(grid, &moves, false);
                let steps: u64 = cells.iter().map(|cell| walks[cell]).sum();
                assert!(steps > 5_000_000_000, "{} for {}", steps, moves);
            }
        }
    }
}
