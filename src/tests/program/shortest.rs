//! The shortest route, against oracles that use no queue.

use crate::shared::grid::Grid;
use crate::shared::oracles::{answer, cell_line, cell_lines};
use crate::shared::support::{bounded, shortest, Random};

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
