//! The checks in `case.rs` refuse a case that breaks HJ43's rules.

use super::case::{has_detour, Case};
use crate::shared::grid::Grid;
use crate::shared::oracles::naive_routes;

#[test]
#[should_panic(expected = "detour has a second route")]
fn a_case_with_a_second_route_is_named_even_if_that_is_longer() {
    let answer = "(0,0)\n(0,1)\n(0,2)\n(0,3)\n(1,3)\n";
    Case::new("detour", "2 4\n0 0 0 0\n0 0 1 0\n", answer);
}

#[test]
#[should_panic(expected = "spaced.out needs lines such as (0,0)")]
fn an_answer_with_a_space_is_named() {
    Case::new("spaced", "1 1\n0\n", "(0, 0)\n");
}

#[test]
#[should_panic(expected = "padded.out needs lines such as (0,0)")]
fn an_answer_with_a_padded_number_is_named() {
    Case::new("padded", "1 1\n0\n", "(00,0)\n");
}

#[test]
#[should_panic(expected = "jump.out is no route")]
fn an_answer_that_is_no_route_is_named() {
    Case::new("jump", "1 3\n0 0 0\n", "(0,0)\n(0,2)\n");
}

#[test]
fn the_flood_finds_a_detour_just_where_trying_every_walk_finds_two_routes() {
    for grid in (0..1 << 16).map(|bits| Grid::from_bits(4, 4, bits)) {
        let routes = naive_routes(&grid);
        let has_two = routes.lines().count() > 1;
        for moves in routes.lines() {
            let mut route = vec![(0, 0)];
            for way in moves.chars() {
                route.extend(grid.after(route[route.len() - 1], way));
            }
            assert_eq!(has_detour(&grid, &route), has_two, "{}", grid.digits());
        }
    }
}
