//! The tests' own model of a maze, which shares nothing with the program's.

use super::support::Random;

/// A row and a column.
pub type Cell = (usize, usize);

pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    open: Vec<bool>,
}

impl Grid {
    pub fn new(rows: usize, cols: usize, mut is_open: impl FnMut(Cell) -> bool) -> Grid {
        let open = (0..rows * cols).map(|n| is_open((n / cols, n % cols)));
        let open = open.collect();
        Grid { rows, cols, open }
    }

    /// Bit `row * cols + col` is set where the cell is open.
    pub fn from_bits(rows: usize, cols: usize, bits: u32) -> Grid {
        Grid::new(rows, cols, |(row, col)| bits >> (row * cols + col) & 1 == 1)
    }

    /// Up to `max_side` each way, with 10% to 40% walls.
    pub fn random(max_side: usize, random: &mut Random) -> Grid {
        let (rows, cols) = (1 + random.below(max_side), 1 + random.below(max_side));
        let percent = 10 + random.below(31);
        Grid::new(rows, cols, |_| random.below(100) >= percent)
    }

    /// One corridor that winds through half the cells. `rows` must be 1 or 2 modulo 4.
    pub fn snake(rows: usize, cols: usize) -> Grid {
        Grid::new(rows, cols, |(row, col)| match row % 4 {
            1 => col == cols - 1,
            3 => col == 0,
            _ => true,
        })
    }

    pub fn exit(&self) -> Cell {
        (self.rows - 1, self.cols - 1)
    }

    pub fn is_open(&self, (row, col): Cell) -> bool {
        row < self.rows && col < self.cols && self.open[row * self.cols + col]
    }

    /// Where a move leads, if that is an open cell.
    pub fn after(&self, (row, col): Cell, direction: char) -> Option<Cell> {
        let next = match direction {
            'N' => (row.checked_sub(1)?, col),
            'S' => (row + 1, col),
            'W' => (row, col.checked_sub(1)?),
            'E' => (row, col + 1),
            _ => panic!("{:?} is no move", direction),
        };
        Some(next).filter(|&next| self.is_open(next))
    }

    /// The open cells that these moves lead to, in their order.
    pub fn neighbours(&self, here: Cell, moves: &str) -> Vec<Cell> {
        let cells = moves.chars().filter_map(|way| self.after(here, way));
        cells.collect()
    }

    /// The entrance, then the cell that each of these moves reaches.
    pub fn walk(&self, moves: &str) -> Vec<Cell> {
        let mut cells = vec![(0, 0)];
        for way in moves.chars() {
            let here = cells[cells.len() - 1];
            cells.push(self.after(here, way).unwrap());
        }
        cells
    }

    /// The rows, each on a line.
    pub fn picture(&self, open: char, wall: char, between: &str) -> String {
        let mut text = String::new();
        for row in self.open.chunks(self.cols) {
            for (col, &is_open) in row.iter().enumerate() {
                text.push(if is_open { open } else { wall });
                text.push_str(if col + 1 < self.cols { between } else { "\n" });
            }
        }
        text
    }

    pub fn sized(&self, open: char, wall: char, between: &str) -> String {
        let picture = self.picture(open, wall, between);
        format!("{} {}\n{}", self.rows, self.cols, picture)
    }

    pub fn drawn(&self) -> String {
        self.sized('.', '#', "")
    }

    pub fn digits(&self) -> String {
        self.sized('0', '1', " ")
    }
}
