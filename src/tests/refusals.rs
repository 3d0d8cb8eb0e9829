//! Bad input gets one line that says where, what was expected and what was found.

use crate::published::{DRAWN_INPUT, JUDGE_INPUT};
use crate::support::{listing, run, Random};
use std::io::{self, BufReader, Read};

const FORMS: &str = "a lone 5x5 grid of 0 and 1 (others need a `rows cols` line, each 1 to 4096)";
const SIZE: &str = "a `rows cols` line, each 1 to 4096";
const END: &str = "the end of the input";

fn message(line: usize, expected: &str, found: &str) -> Option<String> {
    let cause = format!("expected {}, found {}", expected, found);
    Some(format!("line {}: {}", line, cause))
}

/// Both modes refuse `input` with this message, and print nothing.
fn assert_refused(input: impl AsRef<[u8]>, line: usize, expected: &str, found: &str) {
    for &all in &[false, true] {
        let refusal = (String::new(), message(line, expected, found));
        assert_eq!(run(&input, all), refusal);
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text)
}

#[test]
fn no_maze() {
    assert_refused("", 1, FORMS, END);
    assert_refused("\u{feff}\r\n \n", 3, FORMS, END);
    assert_refused("Sample Input\n", 2, FORMS, END);
}

#[test]
fn a_short_long_or_missing_row() {
    let row = "a row of 0 and 1, width 3";
    assert_refused("2 3\n0 0\n0 0 0 0\n", 2, row, "width 2");
    assert_refused("2 3\n000\n\n0000\n", 4, row, "width 4");
    assert_refused("2 3\n00000\n000\n", 2, row, "width 5");
    assert_refused("2 3\n0 0 0 0 0 0\n", 2, row, "width 6");
    assert_refused("2 3\n000\n", 3, row, END);
    assert_refused("2 3\n", 2, row, END);
    assert_refused("00000\n0000\n000000\n00000\n00000\n", 2, FORMS, "width 4");
    assert_refused("00000\n".repeat(4), 5, FORMS, END);
}

#[test]
fn a_bare_grid_that_is_not_one_5x5() {
    assert_refused("0 0 0\n".repeat(3), 1, FORMS, &quoted("0 0 0"));
    assert_refused("000000\n".repeat(6), 1, FORMS, &quoted("000000"));
    assert_refused("00000\n".repeat(6), 6, FORMS, &quoted("00000"));
    assert_refused(".....\n".repeat(5), 1, FORMS, &quoted("....."));
    assert_refused(JUDGE_INPUT.repeat(2), 6, FORMS, &quoted("0 1 0 0 0"));
    assert_refused(format!("{:025}\n0\n", 0), 2, FORMS, &quoted("0"));
    for &count in &[24, 26] {
        let line = "0".repeat(count);
        assert_refused(&line, 1, FORMS, &quoted(&line));
    }
}

#[test]
fn a_first_line_of_no_form() {
    for line in &["2", "2 2 2", "2x2", "2.0 2.0", "-2 2", "+2 2", "// maze"] {
        assert_refused(format!("{}\n2 2\n..\n..\n", line), 1, FORMS, &quoted(line));
    }
}

#[test]
fn a_size_out_of_range() {
    for size in &["4097 1", "1 4097", "0 5", "5 0", "18446744073709551617 1"] {
        assert_refused(format!("{}\n.\n", size), 1, FORMS, &quoted(size));
        let refusal = ("E\n".to_string(), message(3, SIZE, &quoted(size)));
        assert_eq!(run(format!("1 2\n..\n{}\n.\n", size), false), refusal);
    }
}

#[test]
fn a_foreign_character_is_shown_as_typed() {
    for foreign in &["2", "O", "A", "*", "墙", "S", "０"] {
        let found = quoted(foreign);
        for row in &["?00", "0?0", "0 0 ?", "0?0 0", "0 0?0", "0, ?, 0"] {
            let input = format!("1 3\n{}\n", row.replace('?', foreign));
            assert_refused(input, 2, "a row of 0 and 1, width 3", &found);
        }
        let input = format!("1 2\n{}.\n", foreign);
        assert_refused(input, 2, "a row of . and #, width 2", &found);
        assert_refused(format!("00000\n{}0000\n", foreign), 2, FORMS, &found);
    }
}

#[test]
fn two_alphabets_in_one_maze() {
    assert_refused("1 2\n0.\n", 2, "a row of 0 and 1, width 2", &quoted("."));
    assert_refused("2 1\n#\n1\n", 3, "a row of . and #, width 1", &quoted("1"));
}

#[test]
fn earlier_mazes_are_answered_first() {
    let good = "1 2\n..\n";
    for &(bad, line, expected, found) in &[
        ("..\n", 3, SIZE, "\"..\""),
        ("0 0\n", 3, SIZE, "\"0 0\""),
        ("Case 2\n1 1\n.\n", 3, SIZE, "\"Case 2\""),
        ("2 1\n.\n", 5, "a row of . and #, width 1", END),
    ] {
        let (input, refusal) = (good.to_string() + bad, message(line, expected, found));
        assert_eq!(run(&input, false), ("E\n".to_string(), refusal.clone()));
        assert_eq!(run(&input, true), (listing(good), refusal));
    }
}

#[test]
fn a_line_over_64_kib_is_refused_without_reading_on() {
    let (limit, found) = ("a line of at most 64 KiB", quoted(&"0".repeat(100)) + "...");
    assert_refused("0".repeat(65537) + "\n", 1, limit, &found);
    assert_refused("0".repeat(65537), 1, limit, &found);
    let mut flood = io::repeat(b'0').take(1 << 30);
    let result = crate::solve(BufReader::new(&mut flood), false, &mut io::sink());
    assert_eq!(
        result.err().map(|e| e.to_string()),
        message(1, limit, &found)
    );
    assert!((1 << 30) - flood.limit() < 2 * 65536);
}

#[test]
fn input_that_is_not_utf8() {
    assert_refused(b"1 2\n0\xa00", 2, "UTF-8", &quoted("0\u{fffd}0"));
    let mut utf16 = vec![0xff, 0xfe];
    utf16.extend(JUDGE_INPUT.bytes().flat_map(|byte| vec![byte, 0]));
    let error = run(utf16, false).1.unwrap();
    assert!(error.starts_with("line 1: expected UTF-8,"), "{}", error);
}

#[test]
fn lone_cr_line_ends_give_the_answer_or_show_the_cr() {
    let saved = |clean: &str| run(clean.replace('\n', "\r"), false);
    assert_eq!(saved(JUDGE_INPUT), run(JUDGE_INPUT, false));
    for clean in &[DRAWN_INPUT, &format!("Sample Input\n{}", JUDGE_INPUT)] {
        let (out, error) = saved(clean);
        assert!(out.is_empty() && error.unwrap().contains("\\r"));
    }
}

/// Whether `input` was answered. If not, the message is one line, the same in both modes.
fn is_answered(input: &[u8]) -> bool {
    let (out, error) = run(input, false);
    assert_eq!(error, run(input, true).1);
    match &error {
        Some(text) => assert!(text.starts_with("line ") && !text.contains(char::is_control)),
        None => assert!(out.ends_with('\n')),
    }
    error.is_none()
}

#[test]
fn random_bytes_are_refused() {
    let mut random = Random(4);
    for length in 0..400 {
        let input: Vec<_> = (0..length % 200).map(|_| random.below(256) as u8).collect();
        assert!(!is_answered(&input), "{:?}", input);
    }
}

#[test]
fn damaged_samples_are_answered_or_refused() {
    let mut random = Random(5);
    let junk = "01.#  \n\n\r,259A墙\0".as_bytes();
    let mut answered = 0;
    for clean in [JUDGE_INPUT, DRAWN_INPUT].iter().cycle().take(2000) {
        let mut input = clean.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let (at, byte) = (random.below(input.len()), junk[random.below(junk.len())]);
            match random.below(4) {
                0 => input[at] = byte,
                1 => input.insert(at, byte),
                2 if at > 0 => drop(input.remove(at)),
                _ => input.truncate(at + 1),
            }
        }
        answered += is_answered(&input) as usize;
    }
    assert!((100..1900).contains(&answered), "both outcomes are common");
}
