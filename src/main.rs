// The shortest route through a maze, from the top-left cell to the bottom-right one.
//
// A route moves north, south, west or east, through open cells. A maze in `0` (open)
// and `1` (wall) is answered with the cells of its route, a maze drawn in `.` and `#`
// with the moves, and a maze that has no route with `-1`.

use std::collections::VecDeque;
use std::convert::TryInto;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};

// ---- The grid ----

const MAX_SIDE: usize = 4096;
const CAPACITY: usize = (MAX_SIDE + 2) * (MAX_SIDE + 2);

const OPEN: u8 = 0;
const WALL: u8 = 1;
const VISITED: u8 = 2; // VISITED + n is a cell that the search reached by MOVES[n].

#[derive(Clone, Copy)]
#[repr(u8)] // Each move is stored as the letter that prints it.
enum Move {
    East = b'E',
    West = b'W',
    South = b'S',
    North = b'N',
}

/// The rows lie end to end inside a border of walls, so no move can leave the grid.
struct Maze {
    cells: Box<[u8; CAPACITY]>,
    rows: usize,
    cols: usize,
}

impl Maze {
    /// The array would overflow the stack, so it starts on the heap, and `try_into`
    /// makes its length part of its type. Its zeroed pages cost nothing until used.
    fn new() -> Maze {
        let cells = vec![0; CAPACITY].into_boxed_slice();
        Maze {
            cells: cells.try_into().expect("the length is CAPACITY"),
            rows: 0,
            cols: 0,
        }
    }

    /// Starts a maze of solid wall, in only as much of the array as it needs.
    fn reset(&mut self, rows: usize, cols: usize) {
        self.rows = rows;
        self.cols = cols;
        for cell in &mut self.cells[..(rows + 2) * (cols + 2)] {
            *cell = WALL;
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

    fn neighbour(&self, here: usize, step: Move) -> usize {
        match step {
            Move::East => here + 1,
            Move::West => here - 1,
            Move::South => here + (self.cols + 2),
            Move::North => here - (self.cols + 2),
        }
    }
}

// ---- The search ----

/// Among routes of equal length, this order picks the winner.
const MOVES: [Move; 4] = [Move::East, Move::West, Move::South, Move::North];

/// Breadth-first search: marks each cell within reach with the move that led there, and
/// tells whether the exit is among them. O(cells), since none is entered twice.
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
        for (n, &step) in MOVES.iter().enumerate() {
            let next = maze.neighbour(here, step);
            if maze.cells[next] == OPEN {
                maze.cells[next] = VISITED + n as u8;
                frontier.push_back(next);
            }
        }
    }
    maze.cells[maze.exit()] >= VISITED
}

// ---- The walk back ----

/// The cell from which `step` leads here.
fn parent(maze: &Maze, here: usize, step: Move) -> usize {
    match step {
        Move::East => maze.neighbour(here, Move::West),
        Move::West => maze.neighbour(here, Move::East),
        Move::South => maze.neighbour(here, Move::North),
        Move::North => maze.neighbour(here, Move::South),
    }
}

/// The route that `search` found. Each parent is one ring nearer the entrance. O(moves).
fn walk_back(maze: &Maze) -> Vec<Move> {
    let mut route = Vec::new();
    let mut here = maze.exit();
    while here != maze.entrance() {
        let step = MOVES[usize::from(maze.cells[here] - VISITED)];
        route.push(step);
        here = parent(maze, here, step);
    }
    route.reverse();
    route
}

// ---- The printer ----

fn print_cells(maze: &Maze, route: Vec<Move>, out: &mut impl Write) -> io::Result<()> {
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
    for step in route {
        print_cell(here)?;
        here = maze.neighbour(here, step);
    }
    print_cell(here)
}

fn print_moves(route: Vec<Move>, out: &mut impl Write) -> io::Result<()> {
    let letters: Vec<u8> = route.into_iter().map(|step| step as u8).collect();
    out.write_all(&letters)?;
    out.write_all(b"\n")
}

fn print_shortest(maze: &mut Maze, drawn: bool, out: &mut impl Write) -> io::Result<()> {
    if !search(maze) {
        writeln!(out, "-1")
    } else if drawn {
        print_moves(walk_back(maze), out)
    } else {
        print_cells(maze, walk_back(maze), out)
    }
}

// ---- The tokenizer ----

const MAX_LINE: usize = 64 * 1024;
const BUFFER: usize = 64 * 1024; // Larger reads and writes mean fewer system calls.
const BRACKETS: &[char] = &['(', ')', '[', ']', '{', '}'];

fn is_separator(c: char) -> bool {
    // The escapes are the full-width comma, the byte order mark and Ctrl-Z.
    let marks = [',', ';', '\u{ff0c}', '\u{feff}', '\x1a'];
    c.is_whitespace() || BRACKETS.contains(&c) || marks.contains(&c)
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

struct Tokenizer<R> {
    source: BufReader<R>,
    ended: bool, // To read past the end would make a terminal wait for a second Ctrl-D.
    line_number: usize,
    line: String,
    symbols: Vec<u8>,     // The line's tokens, end to end.
    separates: Vec<bool>, // `is_separator` for each byte: to look it up is much faster.
}

impl<R: Read> Tokenizer<R> {
    fn new(source: R) -> Tokenizer<R> {
        Tokenizer {
            source: BufReader::with_capacity(BUFFER, source),
            ended: false,
            line_number: 0,
            line: String::new(),
            symbols: Vec::new(),
            separates: (0..=255).map(char::from).map(is_separator).collect(),
        }
    }

    /// Moves to the next line that has a token, and tells whether there was one.
    fn next_line(&mut self, out: &mut impl Write) -> io::Result<bool> {
        self.symbols.clear();
        while self.symbols.is_empty() {
            self.line_number += 1;
            if !self.source.buffer().contains(&b'\n') {
                out.flush()?; // The read may wait for someone who is waiting for an answer.
            }
            if self.ended || self.read_line()? == 0 {
                return Ok(false);
            }
            self.ended = !self.line.ends_with('\n');
            self.collect_symbols();
        }
        Ok(true)
    }

    fn collect_symbols(&mut self) {
        if self.line.is_ascii() {
            let separates = &self.separates[..256]; // Now no byte needs a bounds check.
            self.symbols.extend(self.line.as_bytes());
            self.symbols.retain(|&byte| !separates[usize::from(byte)]);
        } else {
            self.symbols.extend(tokens(&self.line).flat_map(str::bytes));
        }
    }

    fn require_line(&mut self, out: &mut impl Write) -> io::Result<()> {
        if !self.next_line(out)? {
            return Err(self.fault("expected a row, found the end of the input"));
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<usize> {
        self.line.clear();
        let mut capped = self.source.by_ref().take(MAX_LINE as u64 + 3); // CRLF, and one too many.
        let length = capped.read_line(&mut self.line);
        if capped.limit() == 0 || self.line.trim_end().len() > MAX_LINE {
            return Err(self.expected("a line of at most 64 KiB"));
        }
        length.map_err(|error| self.fault(&error.to_string()))
    }

    fn fault(&self, cause: &str) -> io::Error {
        let message = format!("line {}: {}", self.line_number, cause);
        io::Error::new(ErrorKind::InvalidData, message)
    }

    /// Shows how the line starts, with a CR or any other invisible character spelled out.
    fn expected(&self, wanted: &str) -> io::Error {
        let start: String = self.line.trim().chars().take(100).collect();
        self.fault(&format!("expected {}, found {:?}", wanted, start))
    }
}

// ---- The maze formats ----

const SIZE_LINE: &str = "a `rows cols` line, each 1 to 4096";

/// `parse` alone would accept `+2`.
fn parse_side(token: &str) -> Option<usize> {
    match token.parse() {
        Ok(side @ 1..=MAX_SIDE) if !token.starts_with('+') => Some(side),
        _ => None,
    }
}

fn parse_size(line: &str) -> Option<(usize, usize)> {
    let mut words = tokens(line);
    match (words.next(), words.next(), words.next()) {
        (Some(rows), Some(cols), None) => Some((parse_side(rows)?, parse_side(cols)?)),
        _ => None,
    }
}

/// For a fault in the judge's form, where the likeliest cause is a maze of another kind.
fn advise(error: io::Error) -> io::Error {
    let advice = "all but a lone 5x5 of 0 and 1 need";
    let message = format!("{}; {} {}", error, advice, SIZE_LINE);
    io::Error::new(error.kind(), message)
}

fn is_bit(token: &str) -> bool {
    token == "0" || token == "1"
}

/// Four bits running are cells. Titles, names and types have no such run.
fn has_cells(text: &str) -> bool {
    let bits: Vec<bool> = tokens(text).map(is_bit).collect();
    bits.windows(4).any(|run| run == [true; 4])
}

/// A line that starts with a letter, unless to skip it would lose rows: those that follow
/// a declaration, even with a typo in them, or that lone CRs have joined to a title.
fn is_title(line: &str) -> bool {
    let text = line.trim_matches(is_separator);
    let hides_rows = text.split(BRACKETS).any(has_cells) || text.contains('\r');
    let ends_a_row = line.trim_end().ends_with("],") || line.trim_end().ends_with("},");
    text.starts_with(char::is_alphabetic) && !hides_rows && !ends_a_row
}

/// The cells in a line's brackets, or None if they are ragged.
fn array_cells(line: &str, cols: usize) -> Option<Vec<u8>> {
    let is_code = line.contains(char::is_alphabetic) && has_cells(line);
    let mut groups: Vec<String> = Vec::new();
    for piece in line.split(BRACKETS) {
        if is_code && !tokens(piece).any(is_bit) {
            continue; // Part of a declaration, such as `int maze[5][5] =`.
        }
        let group: String = tokens(piece).collect();
        if !group.is_empty() {
            groups.push(group);
        }
    }
    if groups.len() > 1 && groups.iter().any(|g| g.len() != cols && g.len() != 1) {
        return None; // Brackets hold the whole maze, a row or a cell.
    }
    Some(groups.concat().into_bytes())
}

fn check_alphabet(input: &Tokenizer<impl Read>, open: u8, wall: u8) -> io::Result<()> {
    let is_cell = |symbol: u8| (symbol == open) | (symbol == wall);
    // `|` and `&` never stop early, which lets the processor test many symbols at once.
    if input.symbols.iter().fold(true, |all, &s| all & is_cell(s)) {
        return Ok(());
    }
    let good = input.symbols.iter().take_while(|&&s| is_cell(s)).count();
    let wanted = format!("{} or {} as cell {}", open as char, wall as char, good + 1);
    Err(input.expected(&wanted))
}

/// Fills the maze from the current line on. A line holds one row or the whole maze.
fn read_rows(
    input: &mut Tokenizer<impl Read>,
    maze: &mut Maze,
    drawn: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (open, wall) = if drawn { (b'.', b'#') } else { (b'0', b'1') };
    let mut row = 0;
    while row < maze.rows {
        if row > 0 {
            input.require_line(out)?;
        }
        if input.symbols.len() != maze.cols {
            let cells = array_cells(&input.line, maze.cols);
            input.symbols = cells.ok_or_else(|| input.expected("rows of equal length"))?;
        }
        check_alphabet(input, open, wall)?;
        let count = input.symbols.len();
        let is_whole_maze = row == 0 && count == maze.rows * maze.cols;
        if count != maze.cols && !is_whole_maze {
            return Err(input.expected(&format!("{} cells, not {}", maze.cols, count)));
        }
        for symbols in input.symbols.chunks(maze.cols) {
            for (cell, &symbol) in maze.row(row).iter_mut().zip(symbols) {
                *cell = if symbol == open { OPEN } else { WALL };
            }
            row += 1;
        }
    }
    Ok(())
}

// ---- The program ----

const USAGE: &str = "usage: maze [--all] < FILE
Prints the shortest route through each maze, or with --all every route.
Give a 5x5 grid of 0 (open) and 1 (wall), or `rows cols` and rows of 0 1 or . #
End typed input with Ctrl-D (on Windows, Ctrl-Z and Enter).";

fn solve(source: impl Read, all: bool, out: &mut impl Write) -> io::Result<()> {
    let mut input = Tokenizer::new(source);
    let mut maze = Maze::new();
    let print = if all { print_all } else { print_shortest };
    input.require_line(out)?;
    while is_title(&input.line) {
        input.require_line(out)?;
    }
    if parse_size(&input.line).is_none() {
        maze.reset(5, 5);
        read_rows(&mut input, &mut maze, false, out).map_err(advise)?;
        print(&mut maze, false, out)?;
        if input.next_line(out)? {
            return Err(advise(input.expected("the end of the input")));
        }
        return Ok(());
    }
    loop {
        let (rows, cols) = parse_size(&input.line).ok_or_else(|| input.expected(SIZE_LINE))?;
        maze.reset(rows, cols);
        input.require_line(out)?;
        let drawn = b".#".contains(&input.symbols[0]);
        read_rows(&mut input, &mut maze, drawn, out)?;
        print(&mut maze, drawn, out)?;
        if !input.next_line(out)? {
            return Ok(());
        }
    }
}

fn fail(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "maze: {}", message);
    std::process::exit(status)
}

fn main() {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let mut out = BufWriter::with_capacity(BUFFER, io::stdout());
    let result = match args.iter().find(|&arg| arg != "--all") {
        None => solve(io::stdin(), !args.is_empty(), &mut out),
        Some(arg) if arg == "-h" || arg == "--help" => writeln!(out, "{}", USAGE),
        Some(arg) => fail(2, &format!("unknown argument {:?}\n{}", arg, USAGE)),
    };
    // Flush even after bad input, which must not cost the earlier mazes their answers.
    match result.and(out.flush()) {
        Err(ref error) if error.kind() != ErrorKind::BrokenPipe => fail(1, &error.to_string()),
        _ => {}
    }
}

// ---- Every route (`--all`) ----

const LISTING_ORDER: [Move; 4] = [Move::North, Move::South, Move::West, Move::East];

/// One call of a recursive search. A route can have millions, so it has no byte to spare.
#[repr(C, packed)]
struct Visit {
    cell: u32,
    tried: u8, // The route goes on by the last of the moves tried.
    led_to_exit: bool,
}

fn print_all(maze: &mut Maze, _drawn: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nrow={}, col={}", maze.rows, maze.cols)?;
    for row in 0..maze.rows {
        for &cell in maze.row(row).iter() {
            out.write_all(if cell == OPEN { b"." } else { b"#" })?;
        }
        writeln!(out)?;
    }
    list_routes(maze, out)
}

fn enter(maze: &mut Maze, cell: usize, stack: &mut Vec<Visit>) {
    if maze.cells[cell] == OPEN {
        maze.cells[cell] = VISITED;
        stack.push(Visit {
            cell: cell as u32,
            tried: 0,
            led_to_exit: cell == maze.exit(),
        });
    }
}

/// Depth-first search for every route that repeats no cell. O(cells) for each route.
///
/// A dead end stays closed after its visit, since the route so far cuts it off from the
/// exit. Only leaving a cell that led to the exit can change that, so that reopens them.
fn list_routes(maze: &mut Maze, out: &mut impl Write) -> io::Result<()> {
    let mut stack = Vec::new();
    let mut closed = Vec::new();
    enter(maze, maze.entrance(), &mut stack);
    while let Some(mut visit) = stack.pop() {
        let here = visit.cell as usize;
        if here == maze.exit() {
            let last_move = |visit: &Visit| LISTING_ORDER[usize::from(visit.tried) - 1];
            print_moves(stack.iter().map(last_move).collect(), out)?;
        } else if let Some(&step) = LISTING_ORDER.get(usize::from(visit.tried)) {
            visit.tried += 1;
            stack.push(visit);
            enter(maze, maze.neighbour(here, step), &mut stack);
            continue;
        }
        closed.push(visit.cell); // The visit is over: it was the exit, or has no move left.
        if visit.led_to_exit {
            for cell in closed.drain(..) {
                maze.cells[cell as usize] = OPEN;
            }
            if let Some(caller) = stack.last_mut() {
                caller.led_to_exit = true;
            }
        }
    }
    Ok(())
}
