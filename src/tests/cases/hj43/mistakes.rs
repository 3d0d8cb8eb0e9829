//! The cases in `samples/hj43` keep HJ43's rules, pass four kinds of correct search, and fail
//! the mistakes listed here, in each of the 24 orders of the moves. The one exception is
//! backtracking with an index that wraps, which passes in three.

use super::case::{Case, HJ43};
use super::student::Search::{self, Backtracking, BreadthFirst, DepthFirst, EveryRoute};
use super::student::{Solution, MAX_STEPS};
use crate::cases::moves::Cell;
use crate::shared::grid::Grid;
use crate::shared::support::assert_panics_with;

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

impl Case {
    fn is_answered_by(&self, cells: Vec<Cell>) -> bool {
        let route = self.route.iter().map(|&(r, c)| (r as i32, c as i32));
        route.eq(cells)
    }

    fn passes(&self, search: Search, order: usize, mistake: Mistake) -> bool {
        let mut solution = Solution::correct(search, order, &self.grid);
        mistake(&mut solution);
        self.is_answered_by(solution.output().unwrap_or_default())
    }

    fn assert_passes_every_correct_search(&self) {
        for &search in SEARCHES {
            for order in 0..24 {
                let cells = Solution::correct(search, order, &self.grid).output();
                let cells = cells.unwrap_or_else(|| {
                    panic!(
                        "{}.in takes {:?} over {} steps: a room belongs in samples/hj43-limits",
                        self.name, search, MAX_STEPS
                    )
                });
                let is_right = self.is_answered_by(cells);
                assert!(
                    is_right,
                    "{}.out fails {:?} in order {}",
                    self.name, search, order
                );
            }
        }
    }
}

/// In how many orders of the moves the search passes every case.
fn orders_that_pass(cases: &[Case], search: Search, mistake: Mistake) -> usize {
    let passes = |&order: &usize| cases.iter().all(|case| case.passes(search, order, mistake));
    (0..24).filter(passes).count()
}

#[test]
fn every_correct_search_passes() {
    for case in HJ43.cases() {
        case.assert_passes_every_correct_search();
    }
}

#[test]
fn a_case_with_an_8x8_room_is_named_and_sent_to_the_other_folder() {
    let is_open = |(row, col)| row == 0 || col == 0 || col == 9 || (row > 1 && col < 8);
    let input = Grid::new(10, 10, is_open).digits();
    let east = (0..9).map(|col| format!("(0,{})\n", col));
    let south = (0..10).map(|row| format!("({},9)\n", row));
    let case = HJ43.check("room", &input, &east.chain(south).collect::<String>());
    let check = || case.assert_passes_every_correct_search();
    assert_panics_with(&["hj43/room.in", "belongs in samples/hj43-limits"], check);
}

/// The other two searches take exponential time to find the same first route as `DepthFirst`.
#[test]
fn each_listed_mistake_fails() {
    let cases = HJ43.cases();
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
    let cases = HJ43.cases();
    let none: Mistake = |s| s.marked = |_| &[];
    let only_the_parent: Mistake = |s| s.marked = |route| &route[route.len().saturating_sub(2)..];
    for &search in &[Backtracking, EveryRoute] {
        assert_eq!(orders_that_pass(&cases, search, none), 0);
        assert_eq!(orders_that_pass(&cases, search, only_the_parent), 0);
    }
}

#[test]
fn a_missing_move_fails_the_case_of_its_name_and_not_the_other() {
    let north = [HJ43.case("must-go-north")];
    let west = [HJ43.case("must-go-west")];
    let no_north: Mistake = |s| s.moves.retain(|&step| step != (-1, 0));
    let no_west: Mistake = |s| s.moves.retain(|&step| step != (0, -1));
    for &search in SEARCHES {
        assert_eq!(orders_that_pass(&north, search, no_north), 0);
        assert_eq!(orders_that_pass(&north, search, no_west), 24);
        assert_eq!(orders_that_pass(&west, search, no_west), 0);
        assert_eq!(orders_that_pass(&west, search, no_north), 24);
    }
}

/// A search that stops at its first route comes back through the entrance only if it tries the
/// dead end first. So one maze catches half of the orders, and its mirror image the rest.
#[test]
fn an_unmarked_entrance_fails_a_case_of_that_name() {
    let cases = [
        HJ43.case("must-mark-the-entrance"),
        HJ43.case("must-mark-the-entrance-mirrored"),
    ];
    let unmarked: Mistake = |s| s.marked = |route| &route[1..];
    for &search in &[Backtracking, EveryRoute] {
        assert_eq!(orders_that_pass(&cases, search, unmarked), 0);
    }
}

/// With no lower bound, Python reads an index of -1 as the last row or column.
#[test]
fn an_index_that_wraps_fails_but_for_three_orders_of_backtracking() {
    let cases = HJ43.cases();
    for &search in SEARCHES {
        let passed = orders_that_pass(&cases, search, Solution::let_indices_wrap);
        let most = if search == Backtracking { 3 } else { 0 };
        assert!(passed <= most, "{:?} passed in {} orders", search, passed);
    }
}
