//! Input as people save and paste it gives the clean file's result.

use crate::published::{DRAWN_INPUT, DRAWN_OUTPUT, JUDGE_INPUT, JUDGE_OUTPUT};
use crate::support::{listing, shortest};
use std::io::{self, BufReader, Read};

/// Respells a clean input of each form, and expects the same answers in both modes.
fn assert_harmless(respell: impl Fn(&str) -> String) {
    for &(clean, answer) in &[
        (JUDGE_INPUT, JUDGE_OUTPUT),
        (&JUDGE_INPUT.replacen('\n', " ", 4), JUDGE_OUTPUT),
        (&format!("5 5\n{}", JUDGE_INPUT), JUDGE_OUTPUT),
        (DRAWN_INPUT, DRAWN_OUTPUT),
    ] {
        let input = respell(clean);
        assert_eq!(shortest(&input), answer, "{:?}", input);
        assert_eq!(listing(&input), listing(clean), "{:?}", input);
    }
}

#[test]
fn line_ends_and_blank_space() {
    for end in &["\r\n", "\r\r\n", "\n\n", "  \n", "\n\t  ", "\n \r\n"] {
        assert_harmless(|clean| clean.replace('\n', end));
    }
    assert_harmless(|clean| clean.trim_end().to_string());
    assert_harmless(|clean| format!("\n\n  {}\n\n", clean));
}

#[test]
fn every_separator_wherever_it_stands() {
    for separator in " \t\x0b\x0c\u{85}\u{a0}\u{2003}\u{3000},，;[]{}\u{feff}\x1a".chars() {
        let around = |c| format!("{0}{1}{0}", separator, c);
        assert_harmless(|clean| clean.replace(' ', &separator.to_string()));
        assert_harmless(|clean| clean.chars().map(around).collect());
    }
}

#[test]
fn notepad_and_dos() {
    assert_harmless(|clean| format!("\u{feff}{}\x1a", clean.replace('\n', "\r\n")));
}

#[test]
fn titles_in_any_script() {
    for title in &[
        "Sample Input",
        "输入样例：\n",
        "Ввод 1",
        "Maze\r\n  Input 5 5\r",
    ] {
        assert_harmless(|clean| format!("\u{feff}{}\n{}", title, clean));
    }
}

#[test]
fn packed_cells_and_arrays_from_source_code() {
    for input in &[
        "01000\n01010\n01010\n00010\n01010\n",
        "0100001010010100001001010",
        "01000 01010 01010 00010 01010",
        "0 10 0 0\n0  1010\n0101    0\n0,0 0;1 0\n01010",
        "int maze[5][5] = {\n{0, 1, 0, 0, 0},\n{0, 1, 0, 1, 0},\n{0, 1, 0, 1, 0},\n\
         {0, 0, 0, 1, 0},\n{0, 1, 0, 1, 0},\n};\n",
        "[[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 1, 0]]",
        "[[0 1 0 0 0]\n [0 1 0 1 0]\n [0 1 0 1 0]\n [0 0 0 1 0]\n [0 1 0 1 0]]\n",
        "5,5,,,\n0,1,0,0,0\n0,1,0,1,0\n0,1,0,1,0\n0,0,0,1,0\n0,1,0,1,0\n,,,,\n",
    ] {
        assert_eq!(shortest(input), JUDGE_OUTPUT, "{}", input);
    }
}

#[test]
fn a_size_in_ones_and_zeros_is_no_row() {
    let input = format!("10 100\n{}", format!("{}\n", ".".repeat(100)).repeat(10));
    assert_eq!(shortest(&input), "E".repeat(99) + &"S".repeat(9) + "\n");
}

#[test]
fn a_line_of_exactly_64_kib() {
    for end in &["", "\n", "\r\n"] {
        let input = format!("1 2\n.{}.{}", " ".repeat(65534), end);
        assert_eq!(shortest(&input), "E\n");
    }
}

/// Gives a byte at a time, then one Ctrl-D. A real terminal would wait at the next read.
struct Terminal<'a>(Option<&'a [u8]>);

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut typed = self.0.expect("no read follows Ctrl-D");
        let count = typed.read(&mut buffer[..1])?;
        self.0 = Some(typed).filter(|_| count > 0);
        Ok(count)
    }
}

#[test]
fn typed_input_ends_at_the_first_ctrl_d() {
    for &(typed, answer) in &[
        (JUDGE_INPUT, JUDGE_OUTPUT),
        (DRAWN_INPUT, DRAWN_OUTPUT),
        ("0 1 0 0 0\n", ""),
        ("2 2\n..\n", ""),
        ("Title\n", ""),
    ] {
        let mut out = Vec::new();
        let terminal = BufReader::new(Terminal(Some(typed.as_bytes())));
        let result = crate::solve(terminal, false, &mut out);
        assert_eq!(out, answer.as_bytes());
        assert_eq!(result.is_err(), answer.is_empty());
    }
}
