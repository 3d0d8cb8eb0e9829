//! The shortest route, against oracles that use no queue.

use crate::grid::{Cell, Grid};
use crate::support::{bounded, shortest, Random};

/// The fewest moves across a 5x5 maze, by flooding a mask of its cells.
fn flood(open: u32) -> Option<usize> {
    const WEST_EDGE: u32 = 0b00001_00001_00001_00001_00001;
    let mut wet = 1;
    for moves in 0..25 {
        if wet >> 24 == 1 {
            return Some(moves);
        }
        wet |= open & (wet << 5 | wet >> 5 | (wet << 1) & !WEST_EDGE | (wet & !WEST_EDGE) >> 1);
    }
    None
}

fn cell_line((row, col): Cell) -> String {
    format!("({}, {})\n", row, col)
}

#[test]
fn every_5x5_maze() {
    let lines: Vec<_> = (0..25).map(|n| cell_line((n / 5, n % 5))).collect();
    let rows: Vec<_> = (0..32)
        .map(|n| Grid::from_bits(1, 5, n).picture('0', '1', ""))
        .collect();
    let mazes: Vec<u32> = (0..1 << 23).map(|inner| 1 << 24 | inner << 1 | 1).collect();
    for batch in mazes.chunks(1 << 14) {
        let mut input = String::new();
        for &open in batch {
            input += "5 5\n";
            input.extend((0..5).map(|row| &*rows[open as usize >> (5 * row) & 31]));
        }
        let output = shortest(&input);
        let mut rest = output.as_str();
        let mut prints = |line: &str| rest.strip_prefix(line).map(|tail| rest = tail).is_some();
        for &open in batch {
            let moves = flood(open);
            let first_line = if moves.is_some() { &lines[0] } else { "-1\n" };
            assert!(prints(first_line), "{:b}", open);
            if let Some(moves) = moves {
                let grid = Grid::from_bits(5, 5, open);
                let end = (0..moves).try_fold((0, 0), |here, _| {
                    let mut legal = "NSWE".chars().filter_map(|way| grid.after(here, way));
                    legal.find(|(row, col)| prints(&lines[row * 5 + col]))
                });
                assert_eq!(end, Some((4, 4)), "{}", grid.digits());
            }
        }
        assert_eq!(rest, "");
    }
}

/// Keeping the first arrival picks the shortest route that sorts first, with E < W < S < N.
/// This finds it another way: relax the distances to the exit, then descend them greedily.
fn first_shortest_route(grid: &Grid) -> Option<String> {
    let far = grid.rows * grid.cols;
    let mut distance = vec![vec![far; grid.cols]; grid.rows];
    distance[grid.rows - 1][grid.cols - 1] = 0;
    let moves = |here| {
        let ways = "EWSN".chars();
        ways.filter_map(move |way| Some((way, grid.after(here, way)?)))
    };
    let mut before = Vec::new();
    while before != distance {
        before = distance.clone();
        for (row, col) in (0..far).rev().map(|n| (n / grid.cols, n % grid.cols)) {
            for (_, (r, c)) in moves((row, col)) {
                distance[row][col] = distance[row][col].min(distance[r][c] + 1);
            }
        }
    }
    if !grid.is_open((0, 0)) || distance[0][0] == far {
        return None;
    }
    let (mut here, mut route) = ((0, 0), String::new());
    while here != grid.exit() {
        let (way, next) = moves(here).min_by_key(|&(_, (r, c))| distance[r][c])?;
        route.push(way);
        here = next;
    }
    Some(route)
}

fn cell_lines(grid: &Grid, route: &str) -> String {
    let mut here = (0, 0);
    let mut lines = cell_line(here);
    for way in route.chars() {
        here = grid.after(here, way).unwrap();
        lines += &cell_line(here);
    }
    lines
}

/// What the program must print for this maze.
pub fn answer(grid: &Grid, drawn: bool) -> String {
    match first_shortest_route(grid) {
        None => "-1\n".to_string(),
        Some(route) if drawn => route + "\n",
        Some(route) => cell_lines(grid, &route),
    }
}

#[test]
fn random_mazes_several_to_an_input_large_before_small() {
    let mut random = Random(1);
    let mut solvable = 0;
    for _ in 0..200 {
        let (mut input, mut expected) = (String::new(), String::new());
        for &max_side in &[150, 40, 12, 3, 70, 6] {
            let grid = Grid::random(max_side, &mut random);
            let (drawn, between) = (random.below(2) == 0, ["", " ", ", "][random.below(3)]);
            let (open, wall) = if drawn { ('.', '#') } else { ('0', '1') };
            let answer = answer(&grid, drawn);
            solvable += usize::from(answer != "-1\n");
            input += &grid.sized(open, wall, between);
            expected += &answer;
        }
        assert_eq!(shortest(&input), expected, "{}", input);
    }
    assert!((300..900).contains(&solvable), "both outcomes are common");
}

#[test]
fn the_longest_sides() {
    for &(rows, cols) in &[(1, 4096), (4096, 1), (4096, 4096)] {
        let grid = Grid::new(rows, cols, |_| true);
        let route = "E".repeat(cols - 1) + &"S".repeat(rows - 1);
        assert!(shortest(&grid.digits()) == cell_lines(&grid, &route));
    }
}

#[test]
fn eight_million_moves_fit_a_small_stack() {
    bounded(|| {
        let (east, west) = ("E".repeat(4095), "W".repeat(4095));
        let route = format!("{}SS{}SS", east, west).repeat(1023) + &east + "S";
        let grid = Grid::snake(4094, 4096);
        assert!(shortest(&grid.digits()) == cell_lines(&grid, &route));
        assert!(shortest(&grid.drawn()) == route + "\n");
    });
}
