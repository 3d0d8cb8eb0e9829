//! The cases in `samples/hj43` keep HJ43's rules, pass four kinds of correct search, and fail
//! the mistakes listed here, in each of the 24 orders of the moves.

use crate::all_routes::naive_routes;
use crate::grid::Grid;
use crate::hj43_student::Search::{self, Backtracking, BreadthFirst, DepthFirst, EveryRoute};
use crate::hj43_student::Solution;
use crate::student::Cell;
use crate::support::{inputs_in, saved_answer};
use std::fs;

type Mistake = fn(&mut Solution);

const SEARCHES: &[Search] = &[BreadthFirst, DepthFirst, Backtracking, EveryRoute];
const DIAGONALS: [Cell; 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];

/// The mistakes that any search can make.
const MISTAKES: &[Mistake] = &[
    // A missing move, and diagonals that are tried last or first.
    |s| s.moves.truncate(3),
    |s| s.moves.push(DIAGONALS[0]),
    |s| s.moves.push(DIAGONALS[1]),
    |s| s.moves.push(DIAGONALS[2]),
    |s| s.moves.push(DIAGONALS[3]),
    |s| s.moves.extend(&DIAGONALS),
    |s| s.moves = [&DIAGONALS[..], &s.moves].concat(),
    // The sides swapped, taken as equal, or read as one digit, so that 10 is 1.
    |s| s.believe_size(s.cols.end, s.rows.end),
    |s| s.believe_size(s.rows.end, s.rows.end),
    |s| s.believe_size(s.cols.end, s.cols.end),
    |s| s.believe_size(first_digit(s.rows.end), s.cols.end),
    |s| s.believe_size(s.rows.end, first_digit(s.cols.end)),
    // Dead ends left in the route, and no backing out of them.
    |s| s.prints_dead_ends = true,
    |s| s.backs_out = false,
    // A bound off by one, each way on each side.
    |s| s.rows.start += 1,
    |s| s.rows.start -= 1,
    |s| s.rows.end += 1,
    |s| s.rows.end -= 1,
    |s| s.cols.start += 1,
    |s| s.cols.start -= 1,
    |s| s.cols.end += 1,
    |s| s.cols.end -= 1,
    // Stopping on the last row or column.
    |s| s.stops = |here, exit| here.0 == exit.0,
    |s| s.stops = |here, exit| here.1 == exit.1,
];

fn first_digit(side: i32) -> i32 {
    side.to_string()[..1].parse().unwrap()
}

struct Case {
    grid: Grid,
    answer: String,
}

impl Case {
    fn new(name: &str, input: &str, answer: &str) -> Case {
        let mut numbers = input.split_whitespace().map(|n| n.parse().unwrap());
        let (rows, cols) = (numbers.next().unwrap(), numbers.next().unwrap());
        let grid = Grid::new(rows, cols, |_| numbers.next() == Some(0));
        assert_eq!(input, grid.digits(), "{} is not in HJ43's exact form", name);
        let fits = (2..=10).contains(&rows) && (2..=10).contains(&cols);
        assert!(fits, "{} needs sides of 2 to 10", name);
        let routes = naive_routes(&grid).lines().count();
        assert!(routes == 1, "{} has {} routes, not 1", name, routes);
        let answer = answer.to_string();
        Case { grid, answer }
    }

    fn passes(&self, search: Search, order: usize, mistake: Mistake) -> bool {
        let mut solution = Solution::correct(search, order, &self.grid);
        mistake(&mut solution);
        let cells = solution.output().unwrap_or_default();
        let lines = cells.iter().map(|(row, col)| format!("({},{})", row, col));
        lines.eq(self.answer.lines())
    }
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for path in inputs_in("samples/hj43") {
        let input = fs::read_to_string(&path).unwrap();
        let answer = saved_answer(&path);
        cases.push(Case::new(&path.to_string_lossy(), &input, &answer));
    }
    cases.sort_by_key(|case| case.grid.rows * case.grid.cols); // A small one fails sooner.
    cases
}

/// In how many orders of the moves the search passes every case.
fn orders_that_pass(cases: &[Case], search: Search, mistake: Mistake) -> usize {
    let passes = |&order: &usize| cases.iter().all(|case| case.passes(search, order, mistake));
    (0..24).filter(passes).count()
}

#[test]
#[should_panic(expected = "detour has 2 routes")]
fn a_case_with_a_second_route_is_named_even_if_that_is_longer() {
    Case::new("detour", "2 4\n0 0 0 0\n0 0 1 0\n", "");
}

#[test]
fn every_correct_search_passes() {
    let cases = cases();
    for &search in SEARCHES {
        let passed = orders_that_pass(&cases, search, |_| ());
        assert_eq!(passed, 24, "{:?}", search);
    }
}

/// The other two searches take exponential time to find the same first route as `DepthFirst`.
#[test]
fn each_listed_mistake_fails() {
    let cases = cases();
    for &search in &[BreadthFirst, DepthFirst] {
        for (n, &mistake) in MISTAKES.iter().enumerate() {
            let passed = orders_that_pass(&cases, search, mistake);
            assert_eq!(passed, 0, "mistake {} in {:?}", n, search);
        }
    }
}

/// A breadth-first search with too few marks is not wrong, only slow, so it is left out.
#[test]
fn too_few_visited_marks_fail() {
    let cases = cases();
    let none: Mistake = |s| s.marked = |_| &[];
    let only_the_parent: Mistake = |s| s.marked = |route| &route[route.len().saturating_sub(2)..];
    let not_the_entrance: Mistake = |s| s.marked = |route| &route[1..];
    for &search in &[Backtracking, EveryRoute] {
        assert_eq!(orders_that_pass(&cases, search, none), 0);
        assert_eq!(orders_that_pass(&cases, search, only_the_parent), 0);
    }
    assert_eq!(orders_that_pass(&cases, EveryRoute, not_the_entrance), 0);
}

/// With no lower bound, Python reads an index of -1 as the last row or column.
#[test]
fn an_index_that_wraps_fails_in_at_least_half_of_the_orders() {
    let cases = cases();
    for &search in SEARCHES {
        let passed = orders_that_pass(&cases, search, Solution::let_indices_wrap);
        assert!(passed <= 12, "{:?} passed in {} orders", search, passed);
    }
}
