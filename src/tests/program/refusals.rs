//! Bad input gets one line that says where and why, after the earlier answers.

use crate::shared::support::{run, DRAWN_INPUT, JUDGE_INPUT, JUDGE_OUTPUT};
use std::io::{self, BufReader, Read};

const ADVICE: &str = "need a `rows cols` line";
const Z: &str = "[0,0,0,0,0]";

/// Returns the message. The cause is sought only in what was expected: not in the line
/// number, the advice or the echo of the input.
fn assert_refused_after(
    answers: &str,
    input: impl AsRef<[u8]>,
    line: usize,
    cause: &str,
) -> String {
    let (out, error) = run(&input, false);
    let shown = String::from_utf8_lossy(input.as_ref());
    assert_eq!(
        (&*out, &error),
        (answers, &run(&input, true).1),
        "{}",
        shown
    );
    let error = error.expect(&shown);
    let rest = error
        .strip_prefix(&format!("line {}:", line))
        .expect(&error);
    let expected = rest.split(", found").next().unwrap();
    let expected = expected.split(" (all but").next().unwrap();
    assert!(expected.contains(cause), "no {:?} in {}", cause, error);
    error
}

fn assert_refused(input: impl AsRef<[u8]>, line: usize, cause: &str) -> String {
    assert_refused_after("", input, line, cause)
}

#[test]
fn a_missing_row() {
    for &(input, line, cause) in &[
        ("", 1, "5 cells"),
        ("Sample Input\n \n", 3, "5 cells"),
        ("2 3\n000\n", 3, "3 cells"),
        ("m = [\nZ,\n# old [1,1,1,1,1],\nZ,\nZ,\nZ]\n", 7, "5 cells"),
    ] {
        let error = assert_refused(input.replace('Z', Z), line, cause);
        assert!(error.contains("found the end of the input"), "{}", error);
    }
}

#[test]
fn a_short_or_long_row() {
    assert_refused("2 3\n0 0\n0 0 0 0\n", 2, "3 cells, not 2");
    assert_refused("2 3\n000\n\n000000\n", 4, "3 cells, not 6");
    assert_refused("3 2\n0000\n00\n", 2, "2 cells, not 4");
    assert_refused("2 3\n[[0,0],[0,0,0,0]]\n", 2, "equal length");
}

#[test]
fn no_row_of_a_literal_is_dropped_as_its_declaration() {
    for &(odd_row, cause) in &[
        ("[2,2,2,2,2]", "0 or 1"),
        ("[0,O,0,0,0]", "0 or 1"),
        ("[O,O,O,O,O]", "0 or 1"),
        ("intArrayOf(2,2,O,2,2)", "0 or 1"),
        ("[11111]", "not 30"),
        ("[10000]", "not 30"),
        ("vec![10000]", "not 30"),
        ("intArrayOf(10000)", "not 30"),
        ("11111", "not 30"),
        ("[0,0]", "equal length"),
    ] {
        for place in 0..=5 {
            let mut rows = vec![Z; 5];
            rows.insert(place, odd_row);
            assert_refused(format!("m = [{}]", rows.join(", ")), 1, cause);
        }
    }
    assert_refused(
        "m = [Z; [x,x,x,x,x]; Z; Z; Z; Z]".replace('Z', Z),
        1,
        "cell 6",
    );
    assert_refused("m = [Z [11111] Z Z Z Z]".replace('Z', Z), 1, "not 30");
}

#[test]
fn a_literal_with_a_row_missing_or_with_no_cell_in_one() {
    for item in &["", "wall,", "[2,2],", "[OOOOO],", "['1','1','1','1','1'],"] {
        for place in 0..=4 {
            let mut rows = vec!["Z,"; 4];
            rows.insert(place, item);
            let input = format!("m = [{}]", rows.concat().replace('Z', Z));
            assert_refused(input, 1, "5 cells, not 20");
        }
    }
}

/// The search for a name gives up, which keeps a long line of sizes quick.
#[test]
fn five_bits_that_are_nine_sizes_from_a_name_are_a_row() {
    for declaration in &["int a@[10000] = ", "a := [10000]@int"] {
        let start = declaration.replace('@', &"[2]".repeat(9));
        assert_refused(format!("{}{{{}}}", start, [Z; 5].join(",")), 1, "not 30");
    }
}

#[test]
fn what_cannot_be_told_from_a_row_too_many() {
    let above = format!("int vis[5] = {{0,0,0,0,0}};\n{}", "1 1 1 1 1\n".repeat(5));
    assert_refused_after("-1\n", above, 6, "the end of the input");
    let call = format!("bfs([{}], (0, 0), (4, 4))", [Z; 5].join(", "));
    assert_refused(call, 1, "equal length");
}

#[test]
fn a_comment_that_is_not_skipped_is_never_read_as_a_row() {
    for &(size, sign) in &[
        ("5 5", "#"),
        ("5 5", "//"),
        ("", "--"),
        ("", "%"),
        ("", "/*"),
    ] {
        let input = format!("{}\nZ\n{} formerly [1,1,1,1,1],\nZ\nZ\nZ", size, sign);
        assert_refused(input.replace('Z', Z), 3, "equal length");
    }
    for start in &["\u{feff}", "{ "] {
        let input = format!("{}-- formerly [1,1,1,1,1],\nZ\nZ\nZ\nZ", start);
        assert_refused(input.replace('Z', Z), 1, "equal length");
    }
    assert_refused("1 2\n0 0 # row 1\n", 2, "0 or 1 as cell 3");
}

#[test]
fn a_bit_in_a_c_comment_after_a_row_points_to_the_other_text() {
    for comment in &["/* row 0 */", "/* 1 is a wall */"] {
        let input = format!("int m[5][5] = {{\n{{0,1,0,0,0}}, {}\n", comment);
        assert_refused(input, 2, "other text");
    }
}

#[test]
fn other_comments_on_lines_of_their_own() {
    for comment in &["/* walls */", "% walls", "-- walls"] {
        assert_refused(format!("{}\n{}", comment, JUDGE_INPUT), 1, "cell 1");
        assert_refused(format!("m = [{},\n{}\n", Z, comment), 2, "cell 1");
        let below = format!("{}{}", JUDGE_INPUT, comment);
        assert_refused_after(JUDGE_OUTPUT, below, 6, "the end of the input");
    }
}

#[test]
fn a_first_line_of_no_form_gets_the_advice_to_give_a_size() {
    for &(line, cause) in &[
        ("2", "cell 1"),
        ("2 2 2", "cell 1"),
        ("1x1", "cell 2"),
        ("1.0 1.0", "cell 2"),
        ("-2 2", "cell 1"),
        ("+2 2", "cell 1"),
        ("4097 1", "cell 1"),
        ("..#..", "cell 1"),
        ("0 0 0", "5 cells, not 3"),
        ("000000", "5 cells, not 6"),
        (&"0".repeat(24), "not 24"),
        (&"0".repeat(26), "not 26"),
    ] {
        let error = assert_refused(format!("{}\n", line).repeat(5), 1, cause);
        assert!(error.contains(ADVICE), "{}", error);
    }
}

#[test]
fn a_sixth_row_is_no_title_above_the_maze_or_below_it() {
    for start in &["", "maze = [[", "int m[6][5] = {{", "m = np.array([("] {
        let input = format!("{}{}0 0 0 0 0\n", start, JUDGE_INPUT);
        let error = assert_refused_after(JUDGE_OUTPUT, input, 6, "the end of the input");
        assert!(error.contains(ADVICE), "{}", error);
    }
    for &(row, cause) in &[
        ("O 1 0 0 0", "cell 1"),
        ("O 1 O 0 0", "cell 1"),
        ("O,O,O,O,O", "cell 1"),
        ("l,0,0,0,0", "cell 1"),
        ("row 0 1 0 0 0", "cell 1"),
        ("【输入】0 0 0 0 0", "cell 1"),
        ("「输入」0 0 0 0 0", "cell 1"),
        ("《输入》0 0 0 0 0", "cell 1"),
        ("（输入）0 0 0 0 0", "cell 1"),
        ("输入【0 0 0 0 0】", "cell 1"),
        ("输入「0 0 0 0 0」", "cell 1"),
        ("输入《0 0 0 0 0》", "cell 1"),
        ("输入（0，0，0，0，0）", "cell 1"),
        ("maze = [[O,1,0,0,0],", "cell 1"),
        ("maze = [[0,1,O,0,0],", "cell 3"),
        ("array([[0 1 0 0]", "not 4"),
        ("intArrayOf(2,2,2,2,2),", "equal length"),
        ("int m[][5] = {{0,1},", "equal length"),
        ("maze = [0,1,", "equal length"),
        ("maze = [01000,", "cell 1"),
        ("vec![0,1],", "equal length"),
        ("new int[]{0,1},", "equal length"),
    ] {
        assert_refused(format!("{}\n{}", row, JUDGE_INPUT), 1, cause);
        let below = format!("{}{}", JUDGE_INPUT, row);
        assert_refused_after(JUDGE_OUTPUT, below, 6, "the end of the input");
    }
}

#[test]
fn a_title_starts_with_a_letter() {
    assert_refused(format!("【1255】迷宫问题\n{}", JUDGE_INPUT), 1, "cell 1");
}

#[test]
fn no_title_stands_between_rows_and_no_maze_follows_a_5x5() {
    assert_refused("00000\nRest\n00000\n", 2, "cell 1");
    let input = format!("{}Next\n1 1\n0\n", JUDGE_INPUT);
    assert_refused_after(JUDGE_OUTPUT, input, 7, "the end of the input");
}

#[test]
fn a_later_line_that_is_no_size_in_range() {
    for line in "4097 1|1 4097|0 5|0 0|18446744073709551617 1|..|Case 2|# end".split('|') {
        assert_refused_after("E\n", format!("1 2\n..\n{}\n.\n", line), 3, "1 to 4096");
    }
}

#[test]
fn a_foreign_character_or_a_second_alphabet() {
    for foreign in &["2", "O", "*", "墙", "０", "."] {
        assert_refused(format!("1 3\n0{}0\n", foreign), 2, "0 or 1 as cell 2");
        let error = assert_refused(format!("00000\n0 0 0 0 {}\n", foreign), 2, "as cell 5");
        assert!(error.ends_with(&format!("0 {}\"", foreign)), "{}", error);
    }
    assert_refused("2 1\n#\n1\n", 3, ". or #");
    assert_refused("1 3\n0 0x0\n", 2, "as cell 3");
}

#[test]
fn a_line_over_64_kib_is_refused_without_reading_on() {
    assert_refused("0".repeat(65537) + "\n", 1, "64 KiB");
    assert_refused("墙".repeat(30000), 1, "64 KiB");
    let mut flood = io::repeat(b' ').take(1 << 30);
    assert!(crate::solve(BufReader::new(&mut flood), false, &mut io::sink()).is_err());
    assert!((1 << 30) - flood.limit() <= 2 * 65536);
}

#[test]
fn a_message_echoes_only_the_start_of_a_long_line() {
    let error = assert_refused(format!("1 1\n{}", "墙".repeat(5000)), 2, "cell 1");
    assert_eq!(error.matches('墙').count(), 100);
}

#[test]
fn other_encodings_and_lone_cr_line_ends() {
    assert_refused(b"1 2\n0\xa00", 2, "UTF-8");
    assert_refused(b"\xff\xfe1\0 \x001\0", 1, "UTF-8");
    for input in &[&DRAWN_INPUT.replace('\n', "\r"), "Sample Input\r1 1\r0\r"] {
        let error = assert_refused(input, 1, "cell 1");
        assert!(error.contains("\\r"), "{}", error);
    }
}
