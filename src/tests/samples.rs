//! The `5x5-*` samples pass every correct solution, and fail every mistaken one.

use crate::all_routes::shortest_routes;
use crate::grid::Grid;
use crate::student::{Cell, Entry, Solution};
use crate::support::inputs_of_5x5;
use std::fs;

type Mistake = fn(&mut Solution);

/// Each mistake is a family, with a member for each style of solution.
const MISTAKES: &[Mistake] = &[
    // A stack, or depth-first search; a heap the wrong way up; a set sorted by cell.
    |s| s.rank = |e| -e.turn,
    |s| s.rank = |e| -e.length,
    |s| s.rank = |e| e.rows_to_go * 5 + e.cols_to_go,
    // The nearest cell first: the oldest, the newest, or among the last cell's neighbours.
    |s| s.rank = |e| moves_to_go(&e),
    |s| s.rank = |e| moves_to_go(&e) * 1000 - e.turn,
    |s| s.rank = |e| moves_to_go(&e) - e.length * 1000,
    // Other measures of nearness, and A* with an estimate that is too high.
    |s| s.rank = |e| e.rows_to_go.max(e.cols_to_go),
    |s| s.rank = |e| e.rows_to_go.pow(2) + e.cols_to_go.pow(2),
    |s| s.rank = |e| e.rows_to_go.pow(2) + e.cols_to_go.pow(2) + e.length,
    // A missing move, diagonals, and a jump.
    |s| s.moves.truncate(3),
    |s| s.moves.extend(&[(1, 1), (-1, -1)]),
    |s| s.moves.push((1, -1)),
    |s| s.moves.push((-1, 1)),
    |s| s.moves.push((s.moves[0].0 * 2, s.moves[0].1 * 2)),
    // A bound off by one, each way on each side.
    |s| s.rows.start += 1,
    |s| s.rows.start -= 1,
    |s| s.rows.end += 1,
    |s| s.rows.end -= 1,
    |s| s.cols.start += 1,
    |s| s.cols.start -= 1,
    |s| s.cols.end += 1,
    |s| s.cols.end -= 1,
    // A loose bound that reads another cell, as in C (flat) and Python (torus).
    |s| reading(s, flat).cols.start -= 1,
    |s| reading(s, flat).cols.end += 1,
    |s| reading(s, torus).rows.start -= 1,
    |s| reading(s, torus).cols.start -= 1,
    // An index that wraps at an edge.
    |s| s.lands = |to| if to.1 < 0 { flat(to) } else { to },
    |s| s.lands = |to| if to.1 > 4 { flat(to) } else { to },
    |s| s.lands = |to| (to.0, torus(to).1),
    |s| s.lands = |to| (torus(to).0, to.1),
    // A buffer that is too short. No shortest route has more than 17 cells.
    |s| s.route_room = 16,
    |s| s.queue_room = 19,
];

fn moves_to_go(entry: &Entry) -> i32 {
    entry.rows_to_go + entry.cols_to_go
}

fn flat((row, col): Cell) -> Cell {
    (row + col.div_euclid(5), col.rem_euclid(5))
}

fn torus((row, col): Cell) -> Cell {
    (row.rem_euclid(5), col.rem_euclid(5))
}

fn reading(solution: &mut Solution, memory: fn(Cell) -> Cell) -> &mut Solution {
    solution.memory = memory;
    solution
}

/// The walls and the answer of each sample, which must have exactly one shortest route.
fn samples() -> Vec<(Vec<Cell>, String)> {
    let mut samples = Vec::new();
    for path in inputs_of_5x5() {
        let input = fs::read_to_string(&path).unwrap();
        let cells: Vec<_> = input.split_whitespace().collect();
        let grid = Grid::new(5, 5, |(row, col)| cells[row * 5 + col] == "0");
        assert_eq!(input, grid.picture('0', '1', " "));
        assert_eq!(shortest_routes(&grid), 1, "{:?}", path);
        let walls = (0..25).filter(|&n| cells[n as usize] == "1");
        let answer = fs::read_to_string(path.with_extension("out")).unwrap();
        samples.push((walls.map(|n| flat((0, n))).collect(), answer));
    }
    samples
}

#[test]
fn every_correct_solution_passes_and_every_mistaken_one_fails() {
    let samples = samples();
    let passes = |solution: &Solution| {
        samples.iter().all(|(walls, answer)| {
            let route = solution.route(walls).unwrap_or_default();
            let lines = route.iter().map(|cell| format!("{:?}", cell));
            lines.eq(answer.lines())
        })
    };
    for style in 0..96 {
        assert!(passes(&Solution::correct(style)), "style {}", style);
        for (n, mistake) in MISTAKES.iter().enumerate() {
            let mut solution = Solution::correct(style);
            mistake(&mut solution);
            assert!(!passes(&solution), "mistake {} in {:?}", n, solution);
        }
    }
}
