//! The rows of a case's `.in`. Solutions get its bytes as they are, so it must be in the judge's
//! exact form: a byte order mark, say, would fail a correct one.

use crate::shared::grid::Grid;

/// The maze that fills the file `name.in` below its first `skipped` lines.
pub fn read_rows(name: &str, input: &str, skipped: usize, rows: usize, cols: usize) -> Grid {
    let mut lines = input.split('\n').skip(skipped);
    let mut cells = Vec::new();
    for number in skipped + 1..=skipped + rows {
        let line = lines.next().unwrap_or("");
        let row: Vec<_> = line.split(' ').collect();
        assert!(
            row.len() == cols && row.iter().all(|cell| ["0", "1"].contains(cell)),
            "{}.in, line {}: expected {} cells, each 0 or 1, one space apart, then LF; found {:?}",
            name,
            number,
            cols,
            line
        );
        cells.push(row);
    }
    assert!(
        lines.eq(vec![""]),
        "{}.in, line {}: expected one LF, then the end of the file",
        name,
        skipped + rows
    );
    Grid::new(rows, cols, |(row, col)| cells[row][col] == "0")
}
