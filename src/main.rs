// The shortest route through a maze, from the top-left cell to the bottom-right one.
//
// A route moves north, south, west or east, through open cells. A maze in `0` (open)
// and `1` (wall) is answered with the cells of its route, a maze drawn in `.` and `#`
// with the moves, and a maze that has no route with `-1`.
//
// The grid, the search and the printer are the whole algorithm, and a student may stop there.
// The tokenizer, the maze formats and the program read input. Two appendices follow them:
// every route, and pasted text.

use std::collections::VecDeque;
use std::convert::TryInto;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};

// ---- The grid ----

const MAX_SIDE: usize = 4096;
const CAPACITY: usize = (MAX_SIDE + 2) * (MAX_SIDE + 2);

// A cell holds one of these, or the move that reached it. A move is its letter.
const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const VISITED: u8 = b'*';

/// The rows lie end to end inside a border of walls, so no move can leave the grid.
/// `read_rows`, further down, builds that border as it reads each maze.
struct Maze {
    cells: Box<[u8; CAPACITY]>,
    rows: usize,
    cols: usize,
    drawn: bool, // Whether it was given in `.` and `#`.
}

impl Maze {
    /// The array would overflow the stack, so it starts on the heap, and `try_into`
    /// makes its length part of its type. Its zeroed pages cost nothing until used.
    fn new() -> Maze {
        let cells = vec![0; CAPACITY].into_boxed_slice();
        Maze {
            cells: cells.try_into().expect("the length is CAPACITY"),
            rows: 5, // The judge's maze has no size line.
            cols: 5,
            drawn: false,
        }
    }

    fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.cols + 2) + (col + 1) // The border adds a cell on each side.
    }

    fn row_and_col(&self, index: usize) -> (usize, usize) {
        (index / (self.cols + 2) - 1, index % (self.cols + 2) - 1)
    }

    fn row(&mut self, row: usize) -> &mut [u8] {
        let start = self.index(row, 0);
        &mut self.cells[start..start + self.cols]
    }

    fn entrance(&self) -> usize {
        self.index(0, 0)
    }

    fn exit(&self) -> usize {
        self.index(self.rows - 1, self.cols - 1)
    }

    fn offset(&self, step: u8) -> isize {
        match step {
            b'E' => 1,
            b'W' => -1,
            b'S' => self.cols as isize + 2,
            b'N' => -(self.cols as isize + 2),
            _ => unreachable!("there are four moves"),
        }
    }

    fn neighbour(&self, here: usize, step: u8) -> usize {
        (here as isize + self.offset(step)) as usize
    }

    /// The cell from which `step` leads here.
    fn parent(&self, here: usize, step: u8) -> usize {
        (here as isize - self.offset(step)) as usize
    }
}

// ---- The search ----

const MOVES: &[u8] = b"EWSN"; // Among routes of equal length, this order picks the winner.

/// Breadth-first search: marks each cell that it reaches with the move that led there, and
/// tells whether it reached the exit. O(cells), since none is entered twice.
///
/// The frontier is first in, first out, so the search spreads in rings: every cell one
/// move from the entrance, then every cell two moves away, and so on. The first arrival
/// at a cell is therefore by a shortest route.
fn search(maze: &mut Maze) -> bool {
    let entrance = maze.entrance();
    let mut frontier = VecDeque::new();
    if maze.cells[entrance] == OPEN {
        maze.cells[entrance] = VISITED;
        frontier.push_back(entrance);
    }
    while let Some(here) = frontier.pop_front() {
        if here == maze.exit() {
            return true;
        }
        for &step in MOVES {
            let next = maze.neighbour(here, step);
            if maze.cells[next] == OPEN {
                maze.cells[next] = step;
                frontier.push_back(next);
            }
        }
    }
    false
}

/// The moves that `search` found. Each parent is one ring nearer the entrance. O(moves).
fn walk_back(maze: &Maze) -> Vec<u8> {
    let mut route = Vec::new();
    let mut here = maze.exit();
    while here != maze.entrance() {
        route.push(maze.cells[here]);
        here = maze.parent(here, maze.cells[here]);
    }
    route.reverse();
    route
}

// ---- The printer ----

fn print_cells(maze: &Maze, route: &[u8], out: &mut impl Write) -> io::Result<()> {
    // A long route repeats each number many times, so it pays to format them only once.
    let side = maze.rows.max(maze.cols);
    let numerals: Vec<String> = (0..side).map(|n| n.to_string()).collect();
    let mut print_cell = |here| -> io::Result<()> {
        let (row, col) = maze.row_and_col(here);
        for piece in &["(", &numerals[row], ", ", &numerals[col], ")\n"] {
            out.write_all(piece.as_bytes())?;
        }
        Ok(())
    };
    let mut here = maze.entrance();
    for &step in route {
        print_cell(here)?;
        here = maze.neighbour(here, step);
    }
    print_cell(here)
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

// ---- The tokenizer ----

const MAX_LINE: usize = 64 * 1024;
const TOO_LONG: u64 = MAX_LINE as u64 + 3; // The longest line, its CRLF and one byte more.
const BRACKETS: &[char] = &['(', ')', '[', ']', '{', '}'];

fn is_separator(c: char) -> bool {
    // The escapes are the full-width comma, the byte order mark and Ctrl-Z.
    c.is_whitespace() || BRACKETS.contains(&c) || ",;\u{ff0c}\u{feff}\x1a".contains(c)
}

fn tokens(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|t| !t.is_empty()).collect()
}

struct Tokenizer<R> {
    source: R,
    line: String,
    line_number: usize,
    seen_size: bool, // Until then, `//` and `#` start a comment.
    ended: bool,     // To read past the end would make a terminal wait for a second Ctrl-D.
}

impl<R: BufRead> Tokenizer<R> {
    /// Moves to the next line that has a token. Past the last one, the line is empty.
    /// Here and below, an error is what was expected in place of the current line.
    fn next_line(&mut self) -> Result<(), String> {
        self.line.clear();
        while !self.ended {
            self.line_number += 1;
            // `take` ends the read after so many bytes, or an endless line would fill the memory.
            let mut capped = Read::take(&mut self.source, TOO_LONG);
            let read = capped.read_line(&mut self.line);
            // A line that `take` cut may look short, once trimmed or if it ends within a character.
            // A line that it let through may be too long, by the room that is left for CRLF.
            if capped.limit() == 0 || self.line.trim_end().len() > MAX_LINE {
                return Err("a line of at most 64 KiB".to_string());
            }
            read.map_err(|error| format!("text ({})", error))?;
            self.ended = !self.line.ends_with('\n');
            if !self.seen_size {
                self.line = strip_comments(&self.line);
            }
            if self.line.contains(|c| !is_separator(c)) {
                break;
            }
            self.line.clear();
        }
        Ok(())
    }

    /// Shows how the line starts, with a CR or any other invisible character spelled out.
    fn error(&self, wanted: &str) -> io::Error {
        let mut message = format!("line {}: expected {}", self.line_number, wanted);
        if !self.line.is_empty() {
            let start: String = self.line.trim().chars().take(100).collect();
            message += &format!(", found {:?}", start);
        } else if self.ended {
            message += ", found the end of the input";
        }
        io::Error::new(ErrorKind::InvalidData, message)
    }
}

// ---- The maze formats ----

const ADVICE: &str = " (all but a lone 5x5 of 0 and 1 need a `rows cols` line, each 1 to 4096)";

/// `parse` alone would accept `+2`.
fn parse_size(line: &str) -> Option<(usize, usize)> {
    let side = |token: &str| token.parse().ok().filter(|n| (1..=MAX_SIDE).contains(n));
    match tokens(line)[..] {
        [rows, cols] if !line.contains('+') => Some((side(rows)?, side(cols)?)),
        _ => None,
    }
}

/// The fast path: fills a row from `01000` or `0 1 0 0 0`, and tells whether the text was such.
/// `|` and `&` never stop early, which lets the processor handle many cells at once.
fn fill_plain_row(text: &[u8], open: u8, wall: u8, row: &mut [u8]) -> bool {
    if text.len() == row.len() {
        row.copy_from_slice(text);
    } else if text.len() == 2 * row.len() - 1 {
        for (cell, pair) in row.iter_mut().zip(text.chunks_exact(2)) {
            *cell = if pair[1] == b' ' { pair[0] } else { b'?' }; // No alphabet has `?`.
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

/// Fills the maze from the current line on. A line holds one row or the whole maze.
fn read_rows(input: &mut Tokenizer<impl BufRead>, maze: &mut Maze) -> Result<(), String> {
    let [open, wall] = if maze.drawn { *b".#" } else { *b"01" };
    for cell in &mut maze.cells[..(maze.rows + 2) * (maze.cols + 2)] {
        *cell = WALL; // The rows overwrite all but the border.
    }
    let mut row = 0;
    while row < maze.rows {
        if row > 0 {
            input.next_line()?;
        }
        if fill_plain_row(input.line.trim_end().as_bytes(), open, wall, maze.row(row)) {
            row += 1;
            continue;
        }
        let cells = line_cells(&input.line, maze.cols)?; // `m = [0,1,0,0,0]` gives `01000`.
        let is_whole_maze = row == 0 && cells.len() == maze.rows * maze.cols;
        if let Some(n) = cells.bytes().position(|c| c != open && c != wall) {
            let alphabet = format!("{} or {}", open as char, wall as char);
            return Err(format!("{} as cell {}", alphabet, n + 1));
        } else if cells.len() != maze.cols && !is_whole_maze {
            return Err(format!("{} cells, not {}", maze.cols, cells.len()));
        }
        for packed in cells.as_bytes().chunks(maze.cols) {
            fill_plain_row(packed, open, wall, maze.row(row)); // Checked above.
            row += 1;
        }
    }
    Ok(())
}

/// Reads the next maze, and tells whether there was one.
fn read_maze(input: &mut Tokenizer<impl BufRead>, maze: &mut Maze) -> Result<bool, String> {
    let is_first = input.line_number == 0;
    input.next_line()?;
    while !input.seen_size && is_title(&input.line) {
        input.next_line()?;
    }
    match parse_size(&input.line) {
        // A size line starts a maze, unless it follows a 5x5 that had none.
        Some((rows, cols)) if is_first || input.seen_size => {
            input.seen_size = true;
            input.next_line()?;
            let text = input.line.trim_start_matches(is_separator);
            maze.drawn = text.starts_with('.') || text.starts_with('#');
            maze.rows = rows;
            maze.cols = cols;
            read_rows(input, maze)?;
        }
        // The judge's own input has no size line, so the maze is still the 5x5 of `Maze::new`.
        None if is_first => read_rows(input, maze).map_err(|wanted| wanted + ADVICE)?,
        // After a maze, the input may end. Anything else is an error.
        None if input.line.is_empty() => return Ok(false),
        _ if input.seen_size => return Err("a `rows cols` line, each 1 to 4096".to_string()),
        _ => return Err("the end of the input".to_string() + ADVICE),
    }
    Ok(true)
}

// ---- The program ----

const BUFFER: usize = 64 * 1024; // Larger reads and writes mean fewer system calls.
const USAGE: &str = "usage: maze [--all] < FILE
Prints the shortest route through each maze, or with --all every route.
Give a 5x5 grid of 0 (open) and 1 (wall), or `rows cols` and rows of 0 1 or . #
End typed input with Ctrl-D (on Windows, Ctrl-Z and Enter).";

fn solve(source: impl BufRead, all: bool, out: &mut impl Write) -> io::Result<()> {
    let mut input = Tokenizer {
        source,
        line: String::new(),
        line_number: 0,
        seen_size: false,
        ended: false,
    };
    let mut maze = Maze::new();
    let print = if all { print_all } else { print_shortest };
    while read_maze(&mut input, &mut maze).map_err(|wanted| input.error(&wanted))? {
        print(&mut maze, out)?;
        out.flush()?; // Whoever types the next maze is waiting for this answer.
    }
    Ok(())
}

fn fail(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "maze: {}", message);
    std::process::exit(status)
}

fn main() {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let source = BufReader::with_capacity(BUFFER, io::stdin());
    let mut out = BufWriter::with_capacity(BUFFER, io::stdout());
    let result = match args.iter().find(|&arg| arg != "--all") {
        None => solve(source, !args.is_empty(), &mut out),
        Some(arg) if arg == "-h" || arg == "--help" => writeln!(io::stdout(), "{}", USAGE),
        Some(arg) => fail(2, &format!("unknown argument {:?}\n{}", arg, USAGE)),
    };
    match result {
        Err(ref error) if error.kind() != ErrorKind::BrokenPipe => fail(1, &error.to_string()),
        _ => {}
    }
}

// ---- Appendix: every route (`--all`) ----

fn print_all(maze: &mut Maze, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nrow={}, col={}", maze.rows, maze.cols)?;
    for row in 0..maze.rows {
        print_line(maze.row(row), out)?;
    }
    list_routes(maze, out)
}

/// Depth-first search for every route that repeats no cell. O(cells) for each route.
///
/// A dead end stays closed after its visit, since the route so far cuts it off from the
/// exit. Only leaving a cell that led to the exit can change that, so that reopens them.
/// If a cell of the route has led to the exit, so has every cell before it. One number can
/// therefore say which have: the first `fruitful` cells, counting the entrance.
fn list_routes(maze: &mut Maze, out: &mut impl Write) -> io::Result<()> {
    let mut route = Vec::new();
    let mut closed = Vec::new();
    let mut fruitful = 0;
    let mut here = maze.entrance();
    let mut untried: &[u8] = b"NSWE";
    if maze.cells[here] == WALL {
        return Ok(());
    }
    loop {
        maze.cells[here] = VISITED;
        let is_open = |step| maze.cells[maze.neighbour(here, step)] == OPEN;
        if here == maze.exit() {
            print_line(&route, out)?;
            fruitful = route.len() + 1;
        } else if let Some(&step) = untried.iter().find(|&&step| is_open(step)) {
            route.push(step);
            here = maze.neighbour(here, step);
            untried = b"NSWE";
            continue;
        }
        closed.push(here as u32); // Back out: this is the exit, or no move is left.
        if fruitful > route.len() {
            fruitful = route.len();
            for cell in closed.drain(..) {
                maze.cells[cell as usize] = OPEN;
            }
        }
        untried = match route.last() {
            Some(b'N') => b"SWE",
            Some(b'S') => b"WE",
            Some(b'W') => b"E",
            Some(b'E') => b"",
            _ => return Ok(()), // This is the entrance.
        };
        here = maze.parent(here, route.pop().expect("a move led here"));
    }
}

// ---- Appendix: pasted text. A piece is the text between two brackets. ----

/// A comment runs to the end of its line, which may be a lone CR.
fn strip_comments(line: &str) -> String {
    let code = line.split('\r').filter_map(|part| part.split("//").next());
    let code = code.filter_map(|part| part.split('#').next());
    code.collect::<Vec<_>>().join("\r")
}

fn count_bits(tokens: &[&str]) -> usize {
    tokens.iter().filter(|&&t| t == "0" || t == "1").count()
}

/// `O 1 0 0 0`, `2,2,2,2` and `row 0 1 0 0 0` could. `Seed 1 0 1 1` and `1,2,3,4,5` could not.
fn could_be_row(piece: &str) -> bool {
    let tokens = tokens(piece);
    if (4..=5).contains(&tokens.len()) && tokens.iter().all(|t| t.len() == 1) {
        return count_bits(&tokens) >= 3 || tokens.iter().any(|t| piece.matches(t).count() >= 3);
    }
    tokens.windows(5).any(|run| count_bits(run) == 5)
}

/// The lenticular, corner, double angle and full-width pairs.
/// Only `is_title` treats them as brackets.
const CHINESE_BRACKETS: &str = "\u{3010}\u{3011}\u{300c}\u{300d}\u{300a}\u{300b}\u{ff08}\u{ff09}";

/// `start = [0,0],` is a title. `maze = [[0,0],` and `vec![0,0],` end with a short row.
fn is_title(line: &str) -> bool {
    let line = line.replace(|c| CHINESE_BRACKETS.contains(c), "(");
    let text = line.trim_matches(is_separator);
    let hides_rows = text.contains('\r') || text.split(BRACKETS).any(could_be_row);
    let is_unclosed = line.matches(&['[', '{'][..]).count() > line.matches(&[']', '}'][..]).count();
    let ends = |mark| line.trim_end().ends_with(mark);
    let is_item = (ends("],") || ends("},")) && !line.contains(&['=', ':'][..]);
    let ends_a_row = is_item || (is_unclosed && ends(","));
    text.starts_with(char::is_alphabetic) && !hides_rows && !ends_a_row
}

/// `m = [0,1,0,0,0]` and `/* top */ [0,1,0,0,0]` may hold a declaration.
/// `m = [01000]` and `-- old [0,1,0,0,0]` may not.
fn is_code(line: &str) -> bool {
    let text = line.trim_start_matches(is_separator);
    let lead = text.split(BRACKETS).next().unwrap_or("");
    let is_comment = lead.starts_with(&['#', '/', '%', '-'][..]) && !lead.contains("*/");
    line.contains(char::is_alphabetic) && count_bits(&tokens(line)) >= 4 && !is_comment
}

fn is_packed_row(piece: &str, cols: usize) -> bool {
    let cells = piece.replace(is_separator, "");
    let length = cols.max(5); // Fewer than five may be a size, as in `zeros(100)`.
    cells.len() == length && cells.chars().all(|c| c == '0' || c == '1')
}

/// Square brackets beside a name hold sizes, as in `int a[5][10000]` and `[10000]int`.
fn is_size(before: &str, after: &str) -> bool {
    // On each side, look at nine texts: up to eight other sizes, and then the name.
    // With no bound, a long line is quadratic.
    let mut leads = before.rsplit('[').skip(1).take(9);
    let mut trails = after.split(']').skip(1).take(9);
    let lead = leads.find(|text| !text.ends_with(']'));
    let trail = trails.find(|text| !text.starts_with('['));
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let follows_a_name = lead.unwrap_or("").trim_end().ends_with(is_in_name);
    let precedes_a_name = trail.unwrap_or("").starts_with(char::is_alphabetic);
    before.ends_with('[') && (follows_a_name || precedes_a_name)
}

/// `before` and `after` are the line on either side of the piece.
/// In `f(2, [[0,0], [0,0]], (2,2))`, the pieces with `f` and with a `2` are declarations.
fn is_declaration(before: &str, piece: &str, after: &str, cols: usize) -> bool {
    let has_cells = count_bits(&tokens(piece)) > 0 || could_be_row(piece);
    let is_packed = is_packed_row(piece, cols) && !is_size(before, after);
    !has_cells && !is_packed
}

/// A line in any spelling, less its separators and its declaration.
fn line_cells(line: &str, cols: usize) -> Result<String, String> {
    let is_code = is_code(line);
    let mut groups = Vec::new();
    let mut start = 0;
    for piece in line.split(BRACKETS) {
        let end = start + piece.len();
        if !(is_code && is_declaration(&line[..start], piece, &line[end..], cols)) {
            groups.push(piece.replace(is_separator, ""));
        }
        start = end + 1;
    }
    groups.retain(|group| !group.is_empty());
    let is_ragged = groups.len() > 1 && groups.iter().any(|g| g.len() != cols && g.len() != 1);
    if is_ragged && tokens(line).concat().len() != cols {
        // Brackets hold the maze, a row or a cell. The `0` of `/* row 0 */` is a group too.
        return Err("rows of equal length, and no other text on the line".to_string());
    }
    Ok(groups.concat())
}
