//! The samples are valid, and each wrong solution fails the one that is named for it.

use crate::all_routes::naive_routes;
use crate::grid::Grid;
use crate::runner::{runner, Report};
use crate::support::{inputs_in, project};
use std::fs;

fn judge_solution_with(mistake: &str) -> Report {
    let command = format!("awk -v mistake={} -f solution.awk", mistake);
    Report::of(runner(&["-c", &command]).current_dir(project("src/tests")))
}

#[test]
fn each_5x5_case_has_exactly_one_shortest_route_and_any_correct_solution_passes() {
    let mut cases = inputs_in("samples");
    cases.retain(|path| {
        path.file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("5x5-")
    });
    for path in &cases {
        let input = fs::read_to_string(path).unwrap();
        let cells: Vec<_> = input.split_whitespace().collect();
        let grid = Grid::new(5, 5, |(row, col)| cells[row * 5 + col] == "0");
        assert_eq!(input, grid.picture('0', '1', " "));
        let lengths: Vec<_> = naive_routes(&grid).lines().map(str::len).collect();
        let fewest = lengths.iter().min().unwrap();
        assert_eq!(lengths.iter().filter(|&n| n == fewest).count(), 1);
    }
    judge_solution_with("none").assert_tally(cases.len(), 0);
}

#[test]
fn wrong_solutions_fail() {
    for (mistake, case) in &[
        ("no-north", "must-go-north"),
        ("no-west", "must-go-west"),
        ("depth-first", "depth-first-is-longer"),
        ("across-the-edge", "no-step-across-the-edge"),
        ("swapped", "statement"),
        ("no-space", "poj-3984"),
    ] {
        judge_solution_with(mistake).assert_has(&format!("WA   5x5-{}  ", case));
    }
}
