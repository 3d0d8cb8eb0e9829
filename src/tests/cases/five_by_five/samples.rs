//! The `5x5-*` samples pass 96 styles of correct solution, and fail the mistakes listed here.

use super::student::{Entry, Solution};
use super::sweeper::Sweeper;
use crate::cases::moves::{Cell, MOVES};
use crate::cases::rows::read_rows;
use crate::shared::oracles::{cell_lines, shortest_routes};
use crate::shared::support::{assert_panics_with, inputs_of_5x5, read, saved_answer};
use crate::shared::support::{Scratch, JUDGE_INPUT, JUDGE_OUTPUT};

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

struct Sample {
    walls: Vec<Cell>,
    answer: String,
}

impl Sample {
    fn new(name: &str, input: &str, answer: &str) -> Sample {
        let grid = read_rows(name, input, 0, 5, 5);
        let routes = shortest_routes(&grid);
        assert!(!routes.is_empty(), "{}.in has no route", name);
        let tie = routes.join(" and ");
        assert!(
            routes.len() == 1,
            "{}.in has a tie between {}, so it would fail correct solutions",
            name,
            tie
        );
        let mut lines = answer.lines();
        for (number, cell) in (1..).zip(cell_lines(&grid, &routes[0]).lines()) {
            let line = lines.next().unwrap_or("");
            assert!(
                line == cell,
                "{}.out, line {}: expected {:?}, found {:?}",
                name,
                number,
                cell,
                line
            );
        }
        assert!(lines.next().is_none(), "{}.out goes on past the exit", name);
        let walls = (0..25).filter(|&n| !grid.is_open((n / 5, n % 5)));
        Sample {
            walls: walls.map(|n| flat((0, n as i32))).collect(),
            answer: answer.to_string(),
        }
    }
}

fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for path in inputs_of_5x5() {
        let name = format!("samples/{}", path.file_stem().unwrap().to_string_lossy());
        samples.push(Sample::new(&name, &read(&path), &saved_answer(&path)));
    }
    samples
}

fn passes(samples: &[Sample], solve: impl Fn(&[Cell]) -> Option<Vec<Cell>>) -> bool {
    samples.iter().all(|sample| {
        let route = solve(&sample.walls).unwrap_or_default();
        let lines = route.iter().map(|cell| format!("{:?}", cell));
        lines.eq(sample.answer.lines())
    })
}

#[test]
#[should_panic(expected = "5x5-week3.in has a tie between SSSSEEEE and EEEESSSS")]
fn a_sample_with_two_shortest_routes_is_named_with_both() {
    let ring = format!("0 0 0 0 0\n{}0 0 0 0 0\n", "0 1 1 1 0\n".repeat(3));
    Sample::new("5x5-week3", &ring, "");
}

#[test]
fn a_slip_in_either_file_is_named_with_its_cause() {
    for &(old, new, place, cause) in &[
        ("0 0 0 1 0", "0 O 0 1 0", "mine.in, line 4:", "0 or 1"),
        ("\n", "\r\n", "mine.in, line 1:", r"\r"),
        ("0 0 0 1 0", "1 0 0 1 0", "mine.in", "no route"),
        ("(1, 0)", "(1,0)", "mine.out, line 2:", "(1, 0)"),
        ("(4, 4)\n", "", "mine.out, line 15:", "(4, 4)"),
        ("(4, 4)", "(4, 4)\n14", "mine.out", "past the exit"),
    ] {
        let input = JUDGE_INPUT.replace(old, new);
        let answer = JUDGE_OUTPUT.replace(old, new);
        assert_panics_with(&[place, cause], || Sample::new("mine", &input, &answer));
    }
}

#[test]
fn a_missing_answer_or_one_in_utf_16_is_named() {
    let scratch = Scratch::new();
    let input = scratch.write("mine.in", JUDGE_INPUT);
    assert_panics_with(&["mine.out", "os error 2"], || saved_answer(&input));
    scratch.write("mine.out", b"\xff\xfe(\0");
    assert_panics_with(&["mine.out", "UTF-8"], || saved_answer(&input));
}

#[test]
fn each_correct_style_passes_and_each_listed_mistake_fails() {
    let samples = samples();
    for style in 0..96 {
        let correct = Solution::correct(style);
        assert!(
            passes(&samples, |walls| correct.route(walls)),
            "{:?}",
            correct
        );
        for (n, mistake) in MISTAKES.iter().enumerate() {
            let mut solution = Solution::correct(style);
            mistake(&mut solution);
            let passed = passes(&samples, |walls| solution.route(walls));
            assert!(!passed, "mistake {} in {:?}", n, solution);
        }
    }
}

/// A cell that is marked only as it leaves the queue can enter it many times. This tests that
/// the samples need room for exactly 61. That is the most that any maze with one shortest route
/// needs: a count made once, and not here, over all 2^23 mazes and 24 orders of the moves.
#[test]
fn marking_late_needs_a_queue_of_61() {
    let samples = samples();
    for style in 48..96 {
        for &room in &[60, 61] {
            let mut solution = Solution::correct(style);
            solution.queue_room = room;
            let passed = passes(&samples, |walls| solution.route(walls));
            assert_eq!(passed, room == 61, "{:?}", solution);
        }
    }
}

/// An edge is named by the move that would cross it. Barring that move does no harm, nor
/// does barring the one along the edge and away from the goal: a route would cut itself off.
#[test]
fn barring_one_move_on_one_edge_fails_unless_no_route_makes_it() {
    let samples = samples();
    for style in 0..96 {
        for (edge, step) in (0..16).map(|n| (MOVES[n / 4], MOVES[n % 4])) {
            let mut solution = Solution::correct(style);
            for cell in (0..25).map(|n| flat((0, n))) {
                let beyond = (cell.0 + edge.0, cell.1 + edge.1);
                if torus(beyond) != beyond {
                    solution.barred.push((cell, step));
                }
            }
            let is_along = (edge.0 == 0) != (step.0 == 0);
            let is_away = (step.0 + step.1 > 0) == solution.from_the_exit;
            let is_harmless = step == edge || (is_along && is_away);
            let passed = passes(&samples, |walls| solution.route(walls));
            assert_eq!(passed, is_harmless, "{:?}", solution);
        }
    }
}

#[test]
fn three_sweeps_or_fewer_fail_and_enough_sweeps_pass() {
    let samples = samples();
    for sweeper in (0..32).map(Sweeper::new) {
        for &sweeps in &[1, 2, 3, 25] {
            let passed = passes(&samples, |walls| sweeper.route(sweeps, walls));
            assert_eq!(passed, sweeps == 25, "{} of {:?}", sweeps, sweeper);
        }
    }
}
