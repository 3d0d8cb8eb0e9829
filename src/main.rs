// The shortest route through a maze, from the top-left cell to the bottom-right one.
//
// A route moves north, south, west or east, through open cells. A maze in `0` (open)
// and `1` (wall) is answered with the cells of its route, a maze drawn in `.` and `#`
// with the moves, and a maze that has no route with `-1`.

use std::collections::VecDeque;
use std::convert::TryInto;
use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};

// ---- The grid ----

const MAX_SIDE: usize = 4096;
const WALL: u8 = 0;
const OPEN: u8 = 1;
const CAPACITY: usize = (MAX_SIDE + 2) * (MAX_SIDE + 2);

/// The rows lie end to end inside a border of walls, so no move can leave the grid.
struct Maze {
    cells: Box<[u8; CAPACITY]>, // WALL, OPEN, or the move by which `search` arrived.
    rows: usize,
    cols: usize,
    drawn: bool, // Whether the maze was given in `.` and `#`.
}

impl Maze {
    /// `vec!` keeps the array off the stack, and its zeroed pages cost nothing until used.
    fn new() -> Maze {
        let cells = vec![WALL; CAPACITY].into_boxed_slice();
        Maze {
            cells: cells.try_into().expect("the length is CAPACITY"),
            rows: 0,
            cols: 0,
            drawn: false,
        }
    }

    /// Walls up only as much of the array as a maze of this size and its border use.
    fn reset(&mut self, rows: usize, cols: usize) {
        self.rows = rows;
        self.cols = cols;
        let used = &mut self.cells[..(rows + 2) * (cols + 2)];
        used.iter_mut().for_each(|cell| *cell = WALL);
    }

    fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.cols + 2) + (col + 1) // The border adds a cell on each side.
    }

    fn row(&mut self, row: usize) -> &mut [u8] {
        let start = self.index(row, 0);
        &mut self.cells[start..start + self.cols]
    }

    fn entrance_and_exit(&self) -> (usize, usize) {
        (self.index(0, 0), self.index(self.rows - 1, self.cols - 1))
    }

    /// The cell `count` moves from `here`. A count of -1 undoes a move.
    fn step(&self, here: usize, direction: u8, count: isize) -> usize {
        let offset = match direction {
            b'N' => -(self.cols as isize + 2),
            b'S' => self.cols as isize + 2,
            b'W' => -1,
            _ => 1, // East.
        };
        (here as isize + count * offset) as usize
    }
}

// ---- The shortest route ----

/// Breadth-first search. Overwrites each open cell that it reaches with the move that
/// led there, and tells whether it reached the exit. O(cells): none is entered twice.
///
/// The frontier is first in, first out, so the search spreads in rings: every cell one
/// move from the entrance, then every cell two moves away, and so on. The first arrival
/// at a cell is therefore by a shortest route. The order of the moves breaks ties.
fn search(maze: &mut Maze) -> bool {
    let (entrance, exit) = maze.entrance_and_exit();
    let mut frontier = VecDeque::new();
    if maze.cells[entrance] == OPEN {
        maze.cells[entrance] = WALL; // No move leads here, and none may lead back.
        frontier.push_back(entrance);
    }
    while let Some(here) = frontier.pop_front() {
        if here == exit {
            return true;
        }
        for &direction in b"EWSN" {
            let next = maze.step(here, direction, 1);
            if maze.cells[next] == OPEN {
                maze.cells[next] = direction;
                frontier.push_back(next);
            }
        }
    }
    false
}

/// The route's moves, once `search` has reached the exit. Undoing the move that is
/// written in a cell leads to its parent, one ring nearer the entrance. O(moves).
fn walk_back(maze: &Maze) -> Vec<u8> {
    let (entrance, mut here) = maze.entrance_and_exit();
    let mut route = Vec::new();
    while here != entrance {
        route.push(maze.cells[here]);
        here = maze.step(here, maze.cells[here], -1);
    }
    route.reverse();
    route
}

/// A long route meets each row and column many times, so each is formatted only once.
fn print_cells(maze: &Maze, route: &[u8], out: &mut impl Write) -> io::Result<()> {
    // The two halves of a line, `(row, ` and `col)`. Edit them for another judge.
    let left: Vec<_> = (0..maze.rows).map(|row| format!("({}, ", row)).collect();
    let right: Vec<_> = (0..maze.cols).map(|col| format!("{})\n", col)).collect();
    let mut print = |cell: usize| {
        let (row, col) = (cell / (maze.cols + 2) - 1, cell % (maze.cols + 2) - 1); // Undo `index`.
        out.write_all(left[row].as_bytes())?;
        out.write_all(right[col].as_bytes())
    };
    let mut here = maze.index(0, 0);
    for &direction in route {
        print(here)?;
        here = maze.step(here, direction, 1);
    }
    print(here)
}

fn print_line(line: &[u8], out: &mut impl Write) -> io::Result<()> {
    out.write_all(line)?;
    out.write_all(b"\n")
}

fn print_shortest(maze: &mut Maze, out: &mut impl Write) -> io::Result<()> {
    if !search(maze) {
        print_line(b"-1", out)
    } else if maze.drawn {
        print_line(&walk_back(maze), out)
    } else {
        print_cells(maze, &walk_back(maze), out)
    }
}

// ---- Every route (`--all`); the classic solution needs none of this ----

fn print_all(maze: &mut Maze, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nrow={}, col={}", maze.rows, maze.cols)?;
    let draw = |&cell: &u8| if cell == OPEN { b'.' } else { b'#' };
    for row in 0..maze.rows {
        print_line(&maze.row(row).iter().map(draw).collect::<Vec<_>>(), out)?;
    }
    list_routes(maze, out)
}

/// Depth-first search for every route that repeats no cell. O(cells) for each route.
///
/// A cell is walled up on entry, and a dead end stays so: the route so far cuts it off
/// from the exit, and backing out of another dead end opens no new way. Backing out of a
/// cell that led to the exit does, but only for those walled up since it was entered:
/// earlier ones were cut off without it. Once reopened they all connect to the exit, so
/// entering one yields a route. Between two routes, then, no cell fails twice.
fn list_routes(maze: &mut Maze, out: &mut impl Write) -> io::Result<()> {
    const ORDER: &[u8] = b"NSWE";
    let (mut here, exit) = maze.entrance_and_exit();
    if std::mem::replace(&mut maze.cells[here], WALL) != OPEN {
        return Ok(());
    }
    let (mut route, mut walled_up) = (Vec::new(), Vec::new()); // Moves and cells, oldest first.
    let mut fruitful = 0; // This many of the route's first moves have led to the exit.
    let mut untried = ORDER;
    loop {
        if here == exit {
            print_line(&route, out)?;
            fruitful = route.len();
            untried = &[];
        }
        let is_open = |&direction: &u8| maze.cells[maze.step(here, direction, 1)] == OPEN;
        if let Some(direction) = untried.iter().copied().find(is_open) {
            here = maze.step(here, direction, 1);
            maze.cells[here] = WALL;
            walled_up.push(here);
            route.push(direction);
            untried = ORDER;
        } else if let Some(direction) = route.pop() {
            if route.len() < fruitful {
                fruitful = route.len();
                while maze.cells[here] == WALL {
                    maze.cells[walled_up.pop().expect("`here` is listed")] = OPEN;
                }
            }
            here = maze.step(here, direction, -1);
            let tried = ORDER.iter().take_while(|&&d| d != direction).count() + 1;
            untried = &ORDER[tried..];
        } else {
            return Ok(());
        }
    }
}

// ---- The input ----

const MAX_LINE: usize = 64 * 1024;
const FORMS: &str = "a lone 5x5 grid of 0 and 1 (others need a `rows cols` line, each 1 to 4096)";

/// The escapes are the full-width comma, the byte order mark and Ctrl-Z.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || [',', ';', '[', ']', '{', '}', '\u{ff0c}', '\u{feff}', '\x1a'].contains(&c)
}

/// Shows the start of `text`, with a CR or any other invisible character spelled out.
fn quote(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None if text.is_empty() => "the end of the input".to_string(),
        None => format!("{:?}", text),
    }
}

/// Fills `row` if `text` is just its cells, packed or one space apart. The loops have
/// no branch or early exit, so the compiler makes them handle many cells at a time.
fn decode(text: &[u8], open: u8, wall: u8, row: &mut [u8]) -> bool {
    if text.len() == row.len() {
        row.copy_from_slice(text);
    } else if text.len() == 2 * row.len() - 1 {
        for (cell, pair) in row.iter_mut().zip(text.chunks_exact(2)) {
            // The first byte if the second is a space (0x20); else 255, which is no cell.
            *cell = (u16::from_le_bytes([pair[0], pair[1]]) ^ 0x2000).min(255) as u8;
        }
        row[row.len() - 1] = text[text.len() - 1];
    } else {
        return false;
    }
    let mut valid = true;
    for cell in row {
        valid &= (*cell == open) | (*cell == wall);
        *cell = if *cell == open { OPEN } else { WALL };
    }
    valid
}

/// Fills `row` from a line in any spelling, or tells what was found instead.
fn parse_row(line: &str, open: char, wall: char, row: &mut [u8]) -> Result<(), String> {
    let packed = || line.replace(is_separator, "");
    let mut decodes = |text: &str| decode(text.as_bytes(), open as u8, wall as u8, row);
    if decodes(line) || decodes(&packed()) {
        return Ok(());
    }
    Err(match packed().matches(|c| c != open && c != wall).next() {
        Some(foreign) => quote(foreign),
        None if line.is_empty() => quote(line),
        None => format!("width {}", packed().len()),
    })
}

fn parse_size(line: &str) -> Option<(usize, usize)> {
    let (rows, cols) = line.split_at(line.find(is_separator)?);
    let side = |word: &str| word.parse().ok().filter(|n| (1..=MAX_SIDE).contains(n));
    let size = (side(rows)?, side(cols.trim_start_matches(is_separator))?);
    Some(size).filter(|_| !line.contains('+')) // `parse` alone would accept `+2`.
}

/// Streams the input a line at a time; `number` is that of the line last read.
struct Tokenizer<R> {
    source: R,
    number: usize,
}

impl<R: BufRead> Tokenizer<R> {
    fn fault(&self, wanted: &str, found: &str) -> io::Error {
        let text = format!("line {}: expected {}, found {}", self.number, wanted, found);
        io::Error::new(ErrorKind::InvalidData, text)
    }

    /// The next line that is not blank, trimmed of separators; empty at the input's end.
    fn next_line(&mut self) -> io::Result<String> {
        loop {
            self.number += 1;
            let mut bytes = Vec::new();
            let mut capped = self.source.by_ref().take(MAX_LINE as u64 + 2); // Room for CRLF.
            capped.read_until(b'\n', &mut bytes)?;
            let fault = |wanted| self.fault(wanted, &quote(&String::from_utf8_lossy(&bytes)));
            if bytes.len() > MAX_LINE && !b"\r\n".ends_with(&bytes[MAX_LINE..]) {
                return Err(fault("a line of at most 64 KiB"));
            }
            let text = std::str::from_utf8(&bytes).map_err(|_| fault("UTF-8"))?;
            let line = text.trim_matches(is_separator);
            if !line.is_empty() || bytes.is_empty() {
                return Ok(line.to_string());
            }
        }
    }

    fn read_sized(&mut self, first_line: &str, maze: &mut Maze) -> io::Result<()> {
        let no_size = || self.fault("a `rows cols` line, each 1 to 4096", &quote(first_line));
        let (rows, cols) = parse_size(first_line).ok_or_else(no_size)?;
        maze.reset(rows, cols);
        for row in 0..rows {
            let line = self.next_line()?;
            if row == 0 {
                let first_cell = line.chars().find(|&c| "01.#".contains(c));
                maze.drawn = first_cell == Some('.') || first_cell == Some('#');
            }
            let (open, wall) = if maze.drawn { ('.', '#') } else { ('0', '1') };
            let wanted = || format!("a row of {} and {}, width {}", open, wall, cols);
            let parsed = parse_row(&line, open, wall, maze.row(row));
            parsed.map_err(|found| self.fault(&wanted(), &found))?;
        }
        Ok(())
    }

    /// The judge's form, whose first line holds one row or all five.
    fn read_bare(&mut self, first_line: &str, maze: &mut Maze) -> io::Result<()> {
        let cells = first_line.replace(is_separator, "");
        if ![5, 25].contains(&cells.len()) || cells.contains(|c| c != '0' && c != '1') {
            return Err(self.fault(FORMS, &quote(first_line)));
        }
        maze.reset(5, 5);
        for row in 0..5 {
            let line = match cells.get(5 * row..5 * (row + 1)) {
                Some(part) => part.to_string(),
                None => self.next_line()?,
            };
            parse_row(&line, '0', '1', maze.row(row)).map_err(|found| self.fault(FORMS, &found))?;
        }
        match self.next_line()?.as_str() {
            "" => Ok(()),
            surplus => Err(self.fault(FORMS, &quote(surplus))),
        }
    }
}

// ---- The program ----

const USAGE: &str = "usage: maze [--all] < FILE
Prints the shortest route through each maze, or with --all every route.
Give a 5x5 grid of 0 (open) and 1 (wall), or `rows cols` and rows of 0 1 or . #
End typed input with Ctrl-D (on Windows, Ctrl-Z and Enter).";

fn solve(source: impl BufRead, all: bool, out: &mut impl Write) -> io::Result<()> {
    let (mut input, mut maze) = (Tokenizer { source, number: 0 }, Maze::new());
    let print = if all { print_all } else { print_shortest };
    let mut line = input.next_line()?;
    // Skip titles, but not one that lone CRs have joined to the rows below it.
    while line.starts_with(char::is_alphabetic) && !line.contains('\r') {
        line = input.next_line()?;
    }
    if parse_size(&line).is_none() {
        input.read_bare(&line, &mut maze)?;
        return print(&mut maze, out);
    }
    while !line.is_empty() {
        input.read_sized(&line, &mut maze)?;
        print(&mut maze, out)?;
        line = input.next_line()?;
    }
    Ok(())
}

fn fail(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "maze: {}", message);
    std::process::exit(status)
}

fn main() {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let result = match args.iter().find(|&arg| arg != "--all") {
        None => solve(io::stdin().lock(), !args.is_empty(), &mut out),
        Some(arg) if arg == "-h" || arg == "--help" => writeln!(out, "{}", USAGE),
        Some(arg) => fail(2, &format!("unknown argument {:?}\n{}", arg, USAGE)),
    };
    // Flush even after bad input, which must not cost the earlier mazes their answers.
    match result.and(out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(1, &error.to_string()),
        _ => {}
    }
}
