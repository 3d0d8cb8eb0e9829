//! `--all`, against a search that tries every walk.

use crate::shared::grid::Grid;
use crate::shared::oracles::naive_routes;
use crate::shared::support::{bounded, listing, Random};

fn heading(grid: &Grid) -> String {
    let picture = grid.picture('.', '#', "");
    format!("\nrow={}, col={}\n{}", grid.rows, grid.cols, picture)
}

/// What is listed for one maze, below its heading.
fn routes(grid: &Grid) -> String {
    let output = listing(&grid.drawn());
    output.strip_prefix(&heading(grid)).unwrap().to_string()
}

fn assert_naive(grids: &[Grid], spell: fn(&Grid) -> String) {
    let output = listing(&grids.iter().map(spell).collect::<String>());
    let mut listed = output.split("\nrow=").skip(1);
    for grid in grids {
        let expected = heading(grid) + &naive_routes(grid);
        assert_eq!(listed.next(), expected.strip_prefix("\nrow="));
    }
    assert_eq!(listed.next(), None);
}

#[test]
fn every_maze_up_to_4x4() {
    for rows in 1..=4 {
        for cols in 1..=4 {
            let grids = (0..1 << (rows * cols)).map(|bits| Grid::from_bits(rows, cols, bits));
            assert_naive(&grids.collect::<Vec<_>>(), Grid::drawn);
        }
    }
}

#[test]
fn random_mazes_up_to_6x6_in_digits() {
    let mut random = Random(2);
    for _ in 0..20 {
        let grids: Vec<_> = (0..100).map(|_| Grid::random(6, &mut random)).collect();
        assert_naive(&grids, Grid::digits);
    }
}

#[test]
fn open_squares_have_the_counts_of_oeis_a007764() {
    for (side, &count) in (1..).zip(&[1, 2, 12, 184, 8512, 1262816]) {
        let grid = Grid::new(side, side, |_| true);
        assert_eq!(routes(&grid).lines().count(), count);
    }
}

/// The room is searched before the route when it lies south, and after it when east.
#[test]
fn a_large_dead_end_room_with_no_route_or_on_either_side_of_one() {
    bounded(|| {
        let sealed = Grid::new(1000, 1000, |(row, col)| row + col != 1997);
        assert_eq!(routes(&sealed), "");
        let is_open = |row, col| row == 0 || col == 0 || col == 999 || (row > 1 && col < 998);
        let (east, south) = ("E".repeat(999), "S".repeat(999));
        let room_south = Grid::new(1000, 1000, |(row, col)| is_open(row, col));
        assert_eq!(routes(&room_south), format!("{}{}\n", east, south));
        let room_east = Grid::new(1000, 1000, |(row, col)| is_open(col, row));
        assert_eq!(routes(&room_east), format!("{}{}\n", south, east));
    });
}

#[test]
fn a_long_corridor() {
    bounded(|| {
        let (east, west) = ("E".repeat(999), "W".repeat(999));
        let route = format!("{}SS{}SS", east, west).repeat(250) + &east + "\n";
        assert!(routes(&Grid::snake(1001, 1000)) == route);
    });
}
