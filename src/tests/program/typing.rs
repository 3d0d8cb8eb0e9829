//! When answers appear, and when reading stops.

use crate::shared::support::{text, JUDGE_INPUT, JUDGE_OUTPUT};
use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, Write};

/// Gives one piece to each read, and logs what is read and written in its order.
/// An empty piece is Ctrl-D, after which a real terminal would wait at the next read.
struct Terminal<'a> {
    pieces: RefCell<&'a [&'a str]>,
    log: RefCell<Vec<String>>,
}

impl Read for &Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.pieces.replace_with(|pieces| &pieces[1..])[0];
        self.log.borrow_mut().push(piece.to_string());
        piece.as_bytes().read(buffer)
    }
}

impl Write for &Terminal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.log.borrow_mut().push(text(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn dialogue(pieces: &[&str]) -> Vec<String> {
    let pieces = RefCell::new(pieces);
    let log = RefCell::default();
    let terminal = Terminal { pieces, log };
    let _ = crate::solve(
        BufReader::new(&terminal),
        false,
        &mut BufWriter::new(&terminal),
    );
    terminal.log.into_inner()
}

#[test]
fn an_answer_appears_before_the_next_wait() {
    assert_eq!(
        dialogue(&[JUDGE_INPUT, ""]),
        [JUDGE_INPUT, JUDGE_OUTPUT, ""]
    );
    for rest in &["", "\n \n", "2 ", "2 1\n", "2 1\n.\n"] {
        let typed = format!("1 2\n..\n{}", rest);
        assert_eq!(dialogue(&[&typed, ""]), [&typed, "E\n", ""]);
    }
}

#[test]
fn no_read_follows_the_end_of_the_input() {
    assert_eq!(dialogue(&["1 2\n..", ""]), ["1 2\n..", "", "E\n"]);
    for typed in &["Title", "00000\n", "2 2\n..", " "] {
        assert_eq!(dialogue(&[typed, ""]), [typed, ""]);
    }
}
