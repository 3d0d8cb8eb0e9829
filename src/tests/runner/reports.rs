//! What `run_samples.sh` shows of a failure.

use super::harness::{
    assert_rows, crash_with, judge, judge_after, judge_output, judge_until_late, run_in, runner,
    runner_with, section,
};
use crate::shared::support::{outcome, project, Outcome, Scratch, JUDGE_OUTPUT};
use std::io::{BufRead, BufReader};
use std::ops::RangeInclusive;

/// The two answers as shown, heading first, with `|` for the gap between them.
fn table(report: &Outcome) -> Vec<String> {
    let lines = report.tally(0, 1).stdout.lines();
    let rows = lines.skip_while(|line| !line.contains("expected, "));
    let rows = rows.take_while(|line| line.starts_with(' '));
    let row = |line: &str| {
        let cells = line
            .split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty());
        cells.collect::<Vec<_>>().join("|")
    };
    rows.map(row).collect()
}

#[test]
fn a_route_printed_backwards_is_shown_whole() {
    let route: Vec<_> = JUDGE_OUTPUT.lines().collect();
    let backwards: Vec<_> = JUDGE_OUTPUT.lines().rev().collect();
    let mut rows = vec!["expected, 15 lines|output, 15 lines".to_string()];
    rows.extend((0..15).map(|n| format!("{}$|{}$", route[n], backwards[n])));
    rows[1].insert_str(0, "> ");
    assert_eq!(
        table(&judge_output(&backwards.join("\n"), JUDGE_OUTPUT)),
        rows
    );
}

#[test]
fn an_output_shorter_than_the_answer_leaves_the_right_column_empty() {
    let rows = [
        "      expected, 3 lines       output, 1 line\n",
        "      a$                      a$\n",
        "    > b$                      \n",
        "      c$                      \n",
        "0 passed",
    ];
    judge_output("a\n", "a\nb\nc\n").has(&rows.concat());
}

#[test]
fn an_output_longer_than_the_answer_leaves_the_left_column_empty() {
    let rows = [
        "      expected, 1 line        output, 3 lines\n",
        "      a$                      a$\n",
        "    >                         b$\n",
        "                              c$\n",
        "0 passed",
    ];
    judge_output("a\nb\nc\n", "a\n").has(&rows.concat());
}

/// Awk would take the first for an assignment as an operand, and unescape the second after `-v`.
#[test]
fn both_answers_are_shown_whatever_the_temporary_folder_is_called() {
    for folder in &["a=b", r"a\tb"] {
        let scratch = Scratch::new();
        std::fs::create_dir(scratch.0.join(folder)).unwrap();
        let mut command = runner(&project(""), &["-c", "echo x", "hj43-limits/1x1"]);
        let report = outcome(command.current_dir(&scratch.0).env("TMPDIR", folder), "");
        assert_eq!(table(&report)[1], "> (0,0)$|x$");
    }
}

#[test]
fn the_first_difference_is_marked_and_visible() {
    let far_below = format!("a b\nc\n{}d", "\n".repeat(100_000));
    for &(output, marked, place, only_space) in &[
        ("ab\nc\n", "> a b$|ab$", "line 1, column 2", true),
        ("a b\nc \n", "> c$|c $", "line 2, column 2", true),
        ("\na b\nc\n", "> a b$|$", "line 1, column 1", true),
        ("a\tb\rc\n", "> a b$|a^Ib^Mc$", "line 1, column 2", true),
        ("\u{feff}a b\nc\n", "> a b$|\u{feff}a b$", "line 1,", false),
        ("\x1b[1ma b\nc\n", "> a b$|^[[1ma b$", "line 1,", false),
        ("a b\nc\x1c\x1f", "> c$|c^\\^_$", "line 2,", false),
        ("a b\nc\0\n", "> c$|c^@$", "line 2, column 2", false),
        ("a b\n", "> c$", "line 2, column 1", false),
        ("a b\nc\n<end>\n", ">|<end>$", "line 3, column 1", false),
        (&far_below, ">|$", "line 3, column 1", false),
    ] {
        let report = judge_output(output, "a b\nc\n");
        let mut rows = table(report.has("WA   case  ").has(place));
        rows.retain(|row| row.starts_with('>'));
        assert_eq!(rows, [marked]);
        assert_eq!(report.stdout.contains("only white space"), only_space);
    }
}

#[test]
fn the_column_counts_characters() {
    for (output, expected) in &[("a\tb\td", "a\tb\tc"), ("迷宫路线甲", "迷宫路线由")] {
        judge_output(output, expected).has("line 1, column 5 ");
    }
}

#[test]
fn no_output_is_said_in_words() {
    for (output, note) in &[
        ("", "nothing was printed"),
        ("\n \n\r\n", "only blank lines"),
    ] {
        let rows = table(judge_output(output, "a\n").has(note));
        assert_eq!(rows, ["expected, 1 line|output, 0 lines", "> a$"]);
    }
}

#[test]
fn text_that_is_not_ascii_is_legible_and_noted() {
    for output in &[
        "请输入迷宫：(0, 0)",
        "(0，0)",
        "(0,\u{a0}0)",
        "\u{feff}(0, 0)",
    ] {
        let report = judge_output(output, "(0, 0)\n");
        report.has("the output has a character that is not ASCII");
        report.has(&format!("  {}$\n", output));
    }
    for (output, expected) in &[("(0，1)", "(0，0)"), ("(0, 1)\0", "(0, 0)")] {
        let report = judge_output(output, expected);
        report.tally(0, 1).lacks("a character that is not ASCII");
    }
}

#[test]
fn an_out_file_that_is_not_ascii_is_noted_but_not_for_its_byte_order_mark() {
    for pasted in &["(0,\u{a0}0)", "(0, 0)\u{200b}", "(0, 0)\n\u{a0}\n"] {
        let report = judge_output("(0, 0)\n", pasted);
        report.tally(0, 1);
        report.has("the .out file has a character that is not ASCII");
    }
    let report = judge_output("(0, 1)\n", "\u{feff}(0, 0)\n");
    report.tally(0, 1).lacks("ASCII");
}

#[test]
fn an_in_file_saved_on_windows_is_named_when_it_fails_and_a_clean_one_is_not() {
    for command in &["true", "false"] {
        for saved in &["0 1\r\n", "0 1\r", "\u{feff}0 1\n", "0\u{a0}1\n"] {
            let report = judge(&["-c", command], saved, "a\n");
            report.tally(0, 1).has("The .in has a CR").has("misread");
            report.has("CRLF").has("byte order mark");
        }
        let clean = judge(&["-c", command], "0\t1 \n\n", "\u{feff}a\r\n");
        clean.tally(0, 1).lacks("The .in");
    }
}

#[test]
fn a_solution_gets_the_exact_bytes_of_such_a_file_and_a_pass_gets_no_remark() {
    let command = ["-c", "cmp - case.in && echo same"];
    let report = judge(&command, "\u{feff}0 1\r\n", "same\n");
    report.tally(1, 0).lacks("The .in");
}

/// The padding moves each cut through every byte of a character.
#[test]
fn long_text_is_cut_between_characters() {
    for letter in &["é", "迷", "😀"] {
        for padding in &["", "a", "aa", "aaa"] {
            let half = format!("{0}{1}{0}", padding, letter.repeat(1000));
            let command = ["-c", "cat >&2; cat case.in"];
            let report = judge(&command, &format!("{0}x{0}", half), &half.repeat(2));
            let kept = |bytes| letter.repeat((bytes - padding.len()) / letter.len());
            let shown = format!("{0}{1}[...]{2}{0}", padding, kept(100), kept(150));
            assert_eq!(section(report.tally(0, 1), "stderr:"), [shown]);
            report.lacks("?");
            assert!(report.stdout.len() < 1400, "{:?}", report);
        }
    }
}

/// In GBK, a full-width space and a bracket. In UTF-8, the end of a character and a start.
#[test]
fn a_stray_byte_shows_at_either_end_of_a_line() {
    let print = r"printf '\241\241a\n\243\250a\na\350\277\n'";
    let report = judge(&["-c", &format!("{0}; {0} >&2", print)], "", "a\na\na\n");
    assert_eq!(table(&report)[1..4], ["> a$|??a$", "a$|??a$", "a$|a??$"]);
    assert_eq!(section(&report, "stderr:"), ["??a", "??a", "a??"]);
}

#[test]
fn a_cut_drops_no_more_than_one_character_can_leave() {
    let spaces = r"printf '\241%.0s' {1..40}";
    let scratch = Scratch::new();
    scratch.write("case.in", "");
    scratch.write("case.out", [&[0xa1; 40][..], b"a"].concat());
    let report = run_in(&scratch.0, &["-c", spaces, "case"]);
    assert_eq!(table(&report)[1], "> ...????????????a$|...????????????$");
}

#[test]
fn a_cr_shows_unless_it_ends_a_line() {
    assert_eq!(section(&crash_with("a\rb\r\n"), "stderr:"), ["a?b"]);
}

/// ESC, BEL, NUL, SOH, DEL, U+009B, and 请 in GBK, which is not UTF-8.
#[test]
fn control_characters_and_stray_bytes_never_reach_the_terminal() {
    let print = r"printf '<\033\007\000\001\177\302\233\307\353>\n'";
    for ending in &["true", "false"] {
        let command = format!("{0}; {0} >&2; {1}", print, ending);
        let report = judge(&["-c", &command], "\x1b[2J\n", "a\n");
        report.tally(0, 1).has("?[2J").has("<?????????>\n");
        let is_plain = |c| c == '\n' || (' '..='~').contains(&c);
        assert!(report.stdout.chars().all(is_plain), "{:?}", report);
    }
}

#[test]
fn a_difference_in_line_25_is_shown_from_line_1() {
    let numbers: String = (1..=30).map(|n| format!("{}\n", n)).collect();
    let rows = table(&judge_output(&numbers.replace("25", "x"), &numbers));
    assert_eq!(rows[1], "1$|1$");
    assert_eq!(rows[25..], ["> 25$|x$", "...|..."]);
}

#[test]
fn a_wide_answer_widens_its_column() {
    let route = "ESESESESESESESESESESESES";
    judge_output("S", route).has(&format!("\n    > {}${:13}S$\n", route, ""));
}

#[test]
fn a_late_difference_is_shown_among_its_neighbours() {
    let numbers: String = (1..=100).map(|n| format!("{}\n", n)).collect();
    for line in &[26, 50] {
        let output = numbers.replace(&format!("\n{}\n", line), "\nx\n");
        let mut rows = vec!["expected, 100 lines|output, 100 lines".to_string()];
        rows.extend((line - 3..=line + 3).map(|n| format!("{0}$|{0}$", n)));
        rows[4] = format!("> {}$|x$", line);
        rows.push("...|...".to_string());
        assert_eq!(table(&judge_output(&output, &numbers)), rows);
    }
}

#[test]
fn a_difference_far_into_a_long_line_is_shown_briefly() {
    let route = |turn| {
        format!(
            "{0}{1}{2}{1}\n",
            "a\n".repeat(5000),
            "E".repeat(99_999),
            turn
        )
    };
    let report = judge_output(&route("N"), &route("S"));
    let marked = table(report.has("line 5001, column 100000")).pop().unwrap();
    assert_eq!(marked.replace('E', ""), "> ...S...|...N...");
    assert!(report.stdout.len() < 800);
}

#[test]
fn a_huge_output_is_neither_read_nor_shown_whole() {
    let report = judge(&["-c", "yes | head -c 50000000"], "", "y\n");
    let rows = table(report.has("output, at least "));
    assert_eq!((rows.len(), &*rows[2], &*rows[26]), (27, ">|y$", "..."));
}

/// Each text is more than a pipe holds, so any step that stops reading early leaves its writer an error.
#[test]
fn an_ignored_sigpipe_adds_no_error_to_a_report() {
    let (wrong, right) = ("a\n".repeat(200_000), "b\n".repeat(200_000));
    for ending in &["true", "false"] {
        let command = format!("cat; echo Sanitizer >&2; cat case.in >&2; {}", ending);
        let report = judge_after("trap '' PIPE", &command, &wrong, &right);
        report.tally(0, 1).has("stderr:");
    }
}

/// All that awk reads while `text` is the input, the output and stderr. This `awk` keeps its input.
fn given_to_awk(text: &str, ending: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("case.in", text);
    scratch.write("case.out", "b");
    let command = format!("tee /dev/stderr; {}", ending);
    let mut bash = runner_with("awk", r#"tee -a given | command awk "$@""#, &scratch.0);
    let report = outcome(bash.args(["-t60", "-c", &command, "case"]), "");
    report.tally(0, 1).has("stderr:");
    let given = std::fs::read(scratch.0.join("given")).unwrap();
    String::from_utf8_lossy(&given).into_owned()
}

/// Awk can take minutes over one huge line, and seconds over millions of short ones. The bounds
/// allow for the 64 KiB of output that are compared with the answer. To `fold` without `-b`, a line
/// that keeps going back with CR is never wide.
#[test]
fn awk_is_given_no_huge_line_and_few_of_a_million_short_ones() {
    for ending in &["true", "false"] {
        let given = given_to_awk(&"z\r".repeat(500_000), ending);
        let longest = given.lines().map(str::len).max().unwrap();
        assert!(longest < 100_000, "awk was given {} bytes at once", longest);

        let given = given_to_awk(&"z\n".repeat(1_000_000), ending);
        let lines = given.matches('z').count();
        assert!(lines < 100_000, "awk was given {} lines", lines);
    }
}

/// The BWK awk would drop the rest of the line.
#[test]
fn awk_is_given_no_nul() {
    for ending in &["true", "false"] {
        let given = given_to_awk("a\0z\n", ending);
        assert!(given.contains('z') && !given.contains('\0'), "{:?}", given);
    }
}

/// This `fold` takes the byte 0xFF for the end of its input, as GNU's 9.9 and 9.10 do.
#[test]
fn the_byte_0xff_ends_no_text() {
    let scratch = Scratch::new();
    scratch.write("case.in", b"dist = \xff\ncause\n");
    scratch.write("case.out", "");
    let fold = r#"command fold "$@" | sed $'/\377/ { s/\377.*//; q; }'"#;
    let mut bash = runner_with("fold", fold, &scratch.0);
    let command = "cat; cat case.in >&2; false";
    let report = outcome(bash.args(["-t60", "-c", command, "case"]), "");
    for title in &["input:", "output:", "stderr:"] {
        assert_rows(&report, title, "dist = ?\ncause");
    }
}

/// Each line has its number at both ends, so a join shows.
fn long_lines(numbers: RangeInclusive<usize>) -> String {
    let line = |n| format!("{0:02}{1}{0:02}\n", n, "-".repeat(400_000));
    numbers.map(line).collect()
}

/// Those lines as a report shows them: the first 100 bytes and the last 150.
fn shortened(numbers: RangeInclusive<usize>) -> String {
    let (start, end) = ("-".repeat(100 - 2), "-".repeat(150 - 2));
    let row = |n| format!("{0:02}{1}[...]{2}{0:02}\n", n, start, end);
    numbers.map(row).collect()
}

#[test]
fn long_lines_of_stderr_input_and_output_are_neither_lost_nor_joined() {
    let command = ["-c", "cat; cat case.in >&2; false"];
    let report = judge(&command, &long_lines(1..=70), "");
    let both_ends = shortened(1..=20) + "...\n" + &shortened(61..=70);
    assert_rows(&report, "stderr:", &both_ends);
    assert_rows(&report, "input:", &(shortened(1..=11) + "...\n"));
    assert_rows(&report, "output, 70 lines:", &(shortened(1..=6) + "...\n"));
}

#[test]
fn long_lines_around_a_sanitizers_report_are_neither_lost_nor_joined() {
    let stderr = long_lines(1..=70) + "AddressSanitizer\n";
    let rows = shortened(1..=20) + "...\n" + &shortened(41..=70) + "AddressSanitizer\n";
    assert_rows(&crash_with(&stderr), "stderr:", &rows);

    let stderr = stderr + &long_lines(1..=30);
    let rows = rows + &shortened(1..=19) + "...\n" + &shortened(21..=30);
    assert_rows(&crash_with(&stderr), "stderr:", &rows);
}

/// A cap on the runner's own files stands in for a disk with less room than one line needs.
#[test]
fn lines_are_shown_with_no_room_for_a_copy() {
    let crash =
        |text: &str| judge_after("trap '' XFSZ; ulimit -S -f 64", "cat >&2; false", text, "");
    let report = crash(&long_lines(1..=2));
    assert_rows(&report, "input:", &shortened(1..=2));
    assert_rows(&report, "stderr:", &shortened(1..=2));

    let stderr = long_lines(1..=1) + "AddressSanitizer\n" + &long_lines(2..=2);
    let rows = shortened(1..=1) + "AddressSanitizer\n" + &shortened(2..=2);
    assert_rows(&crash(&stderr), "stderr:", &rows);
}

/// The longer lines end on each side of the place where `abridge` cuts its second piece.
#[test]
fn a_line_of_over_250_bytes_loses_its_middle() {
    let (start, end) = ("a".repeat(100), "z".repeat(150));
    for &length in &[250, 251, 400, 401, 1998, 1999, 2000, 2001, 2050] {
        let line = format!("{}{}{}", start, "m".repeat(length - 250), end);
        let report = crash_with(&format!("{0}\n{0}\r\nnext\n", line));
        let middle = if length == 250 { "" } else { "[...]" };
        let shown = [&start, middle, &end].concat();
        assert_eq!(section(&report, "stderr:"), [&shown, &shown, "next"]);
    }
}

/// The message is all that g++'s sanitizer prints for a missing `return`.
#[test]
fn a_sanitizers_line_number_survives_debug_prints_that_end_no_line() {
    let message = "mine.cpp:2:6: runtime error: execution reached the end of a \
        value-returning function without returning a value\n";
    let report = crash_with(&(".".repeat(500) + message));
    report.tally(0, 1).has(".[...].").has(message);
}

#[test]
fn an_empty_text_is_told_from_a_blank_line() {
    let report = judge(&["-c", "echo; false"], "", "");
    assert_eq!(section(&report, "input:"), ["(nothing)"]);
    assert_eq!(section(&report, "output:"), [""]);
}

#[test]
fn input_shows_eleven_lines_and_output_six() {
    for (text, input, output) in &[
        ("abcdef", "abcdef", "abcdef"),
        ("abcdefg", "abcdefg", "abcdef..."),
        ("abcdefghijk", "abcdefghijk", "abcdef..."),
        ("abcdefghijkl", "abcdefghijk...", "abcdef..."),
    ] {
        let lines: String = text.chars().flat_map(|c| [c, '\n']).collect();
        let report = judge(&["-c", "cat; false"], &lines, "");
        assert_eq!(section(&report, "input:").concat(), *input);
        assert_eq!(section(&report, "\n    output").concat(), *output);
    }
}

#[test]
fn an_output_is_counted_if_some_of_its_lines_are_not_shown() {
    for (output, title) in &[
        ("", "output:"),
        ("1\n2\n3\n4\n5\n6\n", "output:"),
        ("1\n2\n3\n4\n5\n6\n7", "output, 7 lines:"),
        ("1\n2\n3\n4\n5\n6\n7\n", "output, 7 lines:"),
        ("1\n2\n3\n4\n5\n6\n\n", "output, 7 lines:"),
    ] {
        let report = judge(&["-c", "cat; false"], output, "a\n");
        report.tally(0, 1).has(&format!("\n    {}\n", title));
    }
}

#[test]
fn a_long_output_is_counted_under_tle() {
    let report = judge_until_late("seq 100000");
    report.tally(0, 1).has("TLE  case  ");
    assert_rows(&report, "output, 100000 lines:", "1\n2\n3\n4\n5\n6\n...");
}

#[test]
fn the_first_failure_alone_shows_its_input_and_stderr() {
    for (ending, verdict) in &[("true", "WA "), ("exit 3", "RE "), ("sleep 30", "TLE")] {
        let command = format!("echo printed; seq 500 >&2; {}", ending);
        let args = ["-t2", "-c", &command, "5x5-statement", "one-cell"];
        let report = run_in(&Scratch::new().0, &args);
        report.tally(0, 2).has("input:\n      0 1 0 0 0\n");
        report.has(&format!("      500\n{}  one-cell  ", verdict));
        assert_eq!(report.stdout.matches("printed").count(), 1);
    }
}

/// A pseudo-terminal echoes what is written to it, with each escape spelled `^[`.
#[cfg(target_os = "linux")]
#[test]
fn colour_needs_a_terminal_and_no_no_color() {
    for (no_color, start) in &[("", "^[[31mFAIL^[[0m x"), ("1", "FAIL x")] {
        let mut options = std::fs::OpenOptions::new();
        let terminal = options.read(true).write(true).open("/dev/ptmx").unwrap();
        let mut command = runner(&project(""), &["-c", "cat", "x.in"]);
        command.stdout(terminal.try_clone().unwrap());
        assert_eq!(outcome(command.env("NO_COLOR", no_color), "").code, 1);
        let line = BufReader::new(terminal).lines().next().unwrap().unwrap();
        assert!(line.starts_with(start), "{:?}", line);
    }
}
