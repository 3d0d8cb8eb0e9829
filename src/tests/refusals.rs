//! Bad input gets one line that says where and why, after the earlier answers.

use crate::support::{run, Random, DRAWN_INPUT, JUDGE_INPUT, JUDGE_OUTPUT};
use std::io::{self, Read};

const SIZE: &str = "`rows cols`";
const END: &str = "found the end of the input";

fn assert_refused_after(answers: &str, input: impl AsRef<[u8]>, line: usize, cause: &str) {
    let (out, error) = run(&input, false);
    assert_eq!((out.as_str(), &error), (answers, &run(&input, true).1));
    let error = error.unwrap();
    assert!(error.starts_with(&format!("line {}:", line)), "{}", error);
    assert!(error.contains(cause), "no {:?} in {}", cause, error);
}

fn assert_refused(input: impl AsRef<[u8]>, line: usize, cause: &str) {
    assert_refused_after("", input, line, cause);
}

#[test]
fn a_short_long_or_missing_row() {
    assert_refused("", 1, END);
    assert_refused("Sample Input\n \n", 3, END);
    assert_refused("2 3\n000\n", 3, END);
    assert_refused("2 3\n0 0\n0 0 0 0\n", 2, "3 cells, not 2");
    assert_refused("2 3\n000\n\n000000\n", 4, "3 cells, not 6");
    assert_refused("3 2\n0000\n00\n", 2, "2 cells, not 4");
    assert_refused("2 3\n[[0,0],[0,0,0,0]]\n", 2, "equal length");
    for (odd_row, cause) in &[("[0,0]", "equal length"), ("[0,0,O,0,0]", "0 or 1")] {
        let rows = "[0,0,0,0,0],".repeat(5);
        assert_refused(format!("m = [{}{}]", rows, odd_row), 1, cause);
        assert_refused(format!("m = [{},{}]", odd_row, rows), 1, cause);
    }
}

#[test]
fn a_first_line_of_no_form_gets_the_advice_to_give_a_size() {
    for line in "2|2 2 2|2x2|2.0 2.0|-2 2|+2 2|// maze|0 0 0|000000|.....".split('|') {
        assert_refused(format!("{}\n", line).repeat(5), 1, SIZE);
    }
    assert_refused("0".repeat(24), 1, "not 24");
    assert_refused("0".repeat(26), 1, "not 26");
}

#[test]
fn a_first_row_is_never_skipped_as_a_title() {
    for start in &["", "maze = [[", "int m[6][5] = {{", "m = np.array([("] {
        let input = format!("{}{}0 0 0 0 0\n", start, JUDGE_INPUT);
        assert_refused_after(JUDGE_OUTPUT, input, 6, SIZE);
    }
    for first_row in &["O 1 0 0 0", "l,0,0,0,0", "maze = [[O,1,0,0,0],"] {
        assert_refused(format!("{}\n{}", first_row, JUDGE_INPUT), 1, "cell 1");
    }
    for first_row in &["maze = [[0,1,O,0,0],", "int m[][5] = {{0,1},"] {
        assert_refused(format!("{}\n{}", first_row, JUDGE_INPUT), 1, first_row);
    }
}

#[test]
fn a_later_line_that_is_no_size_in_range() {
    for line in "4097 1|1 4097|0 5|0 0|18446744073709551617 1|..|Case 2".split('|') {
        assert_refused_after("E\n", format!("1 2\n..\n{}\n.\n", line), 3, "1 to 4096");
    }
    assert_refused("4097 1\n.\n", 1, "1 to 4096");
}

#[test]
fn a_foreign_character_or_a_second_alphabet() {
    for foreign in &["2", "O", "*", "墙", "０", "."] {
        assert_refused(format!("1 3\n0{}0\n", foreign), 2, "0 or 1 as cell 2");
        assert_refused(format!("00000\n0 0 0 0 {}\n", foreign), 2, foreign);
    }
    assert_refused("2 1\n#\n1\n", 3, ". or #");
}

#[test]
fn a_line_over_64_kib_is_refused_without_reading_on() {
    assert_refused("0".repeat(65537) + "\n", 1, "64 KiB");
    assert_refused("墙".repeat(30000), 1, "64 KiB");
    let mut flood = io::repeat(b' ').take(1 << 30);
    assert!(crate::solve(&mut flood, false, &mut io::sink()).is_err());
    assert!((1 << 30) - flood.limit() <= 2 * 65536);
}

#[test]
fn other_encodings_and_lone_cr_line_ends() {
    assert_refused(b"1 2\n0\xa00", 2, "UTF-8");
    assert_refused(b"\xff\xfe1\0 \x001\0", 1, "UTF-8");
    assert_refused(DRAWN_INPUT.replace('\n', "\r"), 1, "\\r");
    assert_refused("Sample Input\r1 1\r0\r", 1, "\\r");
}

#[test]
fn damaged_samples_are_answered_or_refused() {
    let mut random = Random(5);
    let junk = "01.#  \n\n\r,[]259A墙\0".as_bytes();
    let mut refused = 0;
    for clean in [JUDGE_INPUT, DRAWN_INPUT].iter().cycle().take(2000) {
        let mut input = clean.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let at = random.below(input.len());
            let inserted = (0..random.below(2)).map(|_| junk[random.below(junk.len())]);
            let inserted: Vec<u8> = inserted.collect();
            input.splice(at..at + random.below(2), inserted);
        }
        if let Some(error) = run(&input, false).1 {
            assert!(error.starts_with("line ") && !error.contains(char::is_control));
            refused += 1;
        }
    }
    assert!((100..1900).contains(&refused), "both outcomes are common");
}
