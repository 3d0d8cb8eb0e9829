//! Cells and moves as students write them: signed, so that a step can leave the maze.

pub type Cell = (i32, i32);

pub const MOVES: [Cell; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// Each run of 24 styles has every order of the moves.
pub fn in_order<T: Clone>(moves: [T; 4], style: usize) -> Vec<T> {
    let mut moves = moves.to_vec();
    moves.swap(3, style % 4);
    moves.swap(2, style / 4 % 3);
    moves.swap(1, style / 12 % 2);
    moves
}
