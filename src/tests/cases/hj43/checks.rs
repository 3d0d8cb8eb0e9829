//! The checks in `case.rs` refuse a case that breaks HJ43's rules.

use super::case::{has_detour, HJ43, HJ43_LIMITS};
use crate::shared::grid::Grid;
use crate::shared::oracles::naive_routes;
use crate::shared::support::assert_panics_with;

#[test]
fn a_case_with_a_second_route_is_named_even_if_that_is_longer() {
    let answer = "(0,0)\n(0,1)\n(0,2)\n(0,3)\n(1,3)\n";
    let check = || HJ43.check("detour", "2 4\n0 0 0 0\n0 0 1 0\n", answer);
    assert_panics_with(&["hj43/detour.in has a second route"], check);
}

#[test]
fn a_case_with_no_route_is_told_so_whatever_its_answer() {
    for input in &["2 2\n0 1\n1 0\n", "1 2\n1 0\n", "1 2\n0 1\n", "1 1\n1\n"] {
        for answer in &["-1\n", "(0,0)\n", ""] {
            let check = || HJ43_LIMITS.check("mine", input, answer);
            assert_panics_with(&["hj43-limits/mine.in has no route"], check);
        }
    }
}

#[test]
fn a_slip_in_an_input_is_named_with_its_line() {
    for &(input, line, cause) in &[
        ("", 1, "two sides"),
        ("2 x\n0 0\n1 0\n", 1, "two sides"),
        ("2 02\n0 0\n1 0\n", 1, "two sides"),
        ("2 2 2\n0 0\n1 0\n", 1, "two sides"),
        ("1 2\n0 0\n", 1, "2..=10"),
        ("2 11\n", 1, "2..=10"),
        ("\u{feff}2 2\n0 0\n1 0\n", 1, r"\u{feff}"),
        ("2 2\r\n0 0\r\n1 0\r\n", 1, r"\r"),
        ("2 2\n0 O\n1 0\n", 2, "0 or 1"),
        ("2 2\n0 0\n2 0\n", 3, "0 or 1"),
        ("2 2\n0 0 \n1 0\n", 2, "one space apart"),
        ("2 2\n0 0\n1 0 0\n", 3, "2 cells"),
        ("2 2\n0 0\n", 3, "2 cells"),
        ("2 2\n0 0\n1 0", 3, "one LF"),
        ("2 2\n0 0\n1 0\n1 0\n", 3, "end of the file"),
    ] {
        let place = format!("hj43/mine.in, line {}:", line);
        let check = || HJ43.check("mine", input, "(0,0)\n(0,1)\n(1,1)\n");
        assert_panics_with(&[&place, cause], check);
    }
}

#[test]
fn an_answer_that_is_no_route_is_named_with_its_line() {
    for &(answer, line, cause) in &[
        ("(0, 0)\n", ", line 1:", "form (0,0)"),
        ("-1\n", ", line 1:", "form (0,0)"),
        ("(00,0)\n", ", line 1:", "form (0,0)"),
        ("(0,1)\n(0,2)\n", ", line 1:", "not the entrance"),
        ("(0,0)\n(1,0)\n", ", line 2:", "no open cell"),
        ("(0,0)\n(0,2)\n", ", line 2:", "not one move"),
        (
            "(0,0)\n(0,1)\n(0,0)\n(0,1)\n(0,2)\n",
            ", line 3:",
            "repeats",
        ),
        ("(0,0)\n(0,1)\n", "", "end at the exit"),
        ("", "", "end at the exit"),
    ] {
        let place = format!("hj43-limits/mine.out{}", line);
        let check = || HJ43_LIMITS.check("mine", "1 3\n0 0 0\n", answer);
        assert_panics_with(&[&place, cause], check);
    }
}

#[test]
fn the_flood_finds_a_detour_just_where_trying_every_walk_finds_two_routes() {
    for grid in (0..1 << 16).map(|bits| Grid::from_bits(4, 4, bits)) {
        let routes = naive_routes(&grid);
        let has_two = routes.lines().count() > 1;
        for moves in routes.lines() {
            let route = grid.walk(moves);
            assert_eq!(has_detour(&grid, &route), has_two, "{}", grid.digits());
        }
    }
}
