//! `run_samples.sh`, on the samples and on fake solutions that earn each verdict.

use super::harness::{
    checkout, judge, judge_after, judge_output, judge_until_late, run_in, runner, runner_with,
    with_finite_yes,
};
use crate::shared::support::{inputs_in, inputs_of_5x5, outcome, project, read, Scratch};
use std::process::Command;

#[test]
fn the_default_cases_pass_from_any_directory_and_leave_nothing() {
    let scratch = Scratch::new();
    let cases = inputs_in("samples").len() + inputs_in("samples/all").len();
    run_in(&scratch.0, &[]).tally(cases, 0);
    assert_eq!(scratch.entries(), 0);
}

#[test]
fn a_command_is_judged_on_the_5x5_samples_and_told_of_the_rest() {
    let cases = inputs_of_5x5().len();
    let rest = inputs_in("samples").len() + inputs_in("samples/all").len() - cases;
    let report = run_in(&Scratch::new().0, &["-c", "true"]);
    report.tally(0, cases);
    let above_tally = report.stdout.lines().rev().nth(1).unwrap();
    assert!(above_tally.starts_with(&format!("{} skipped", rest)) && above_tally.contains("5x5-"));
    assert!(above_tally.contains("add hj43 hj43-limits"));
}

#[test]
fn no_case_a_missing_twin_or_a_compile_error_fails() {
    let checkout = checkout();
    let run = || outcome(&mut runner(&checkout.0, &[]), "");
    checkout.write("src/main.rs", "fn main() { undefined_name() }");
    let broken = run();
    assert!(broken.code == 1 && broken.stderr.contains("undefined_name"));
    checkout.write("src/main.rs", "fn main() {}");
    run().tally(0, 0);
    checkout.write("samples/lone.in", "");
    checkout.write("samples/all/lone.out", "");
    let report = run();
    report.tally(0, 2).has("FAIL lone  no readable .out");
    report.has("FAIL all/lone  no readable .in");
}

#[test]
fn what_editors_do_to_the_expected_file_needs_no_note() {
    for edited in &["\u{feff}a\nb\n", "a\r\nb\r\n", "a\nb"] {
        judge_output("a\nb\n", edited)
            .tally(1, 0)
            .has("s\n1 passed");
    }
}

#[test]
fn what_judges_forgive_is_ac_with_a_note() {
    for (output, note) in &[
        ("a\r\n\r\nb\r\n", "CRLF"),
        ("a\n\nb", "no final newline"),
        ("a\n\nb\n\n \n", "blank lines"),
    ] {
        judge_output(output, "a\n\nb\n").tally(1, 0).has(note);
    }
}

#[test]
fn a_nul_equals_no_other_byte() {
    for &byte in b"?\xfe\xff\x01 " {
        let scratch = Scratch::new();
        scratch.write("case.in", "a\0");
        scratch.write("case.out", [b'a', byte]);
        run_in(&scratch.0, &["-c", "cat", "case"]).tally(0, 1);
    }
    judge_output("\0\n", "^@\n").tally(0, 1);
}

#[test]
fn a_solution_sees_the_users_locale_whatever_the_shells_options() {
    for &(locale, seen) in &[(None, "none"), (Some(""), ""), (Some("POSIX"), "POSIX")] {
        let scratch = Scratch::new();
        scratch.write("case.in", "");
        scratch.write("case.out", format!("[{}]", seen));
        let mut bash = Command::new("bash");
        bash.arg("-eufC").arg(project("run_samples.sh"));
        bash.args(["-t60", "-c", r#"echo "[${LC_ALL-none}]""#])
            .arg(&scratch.0);
        bash.env_remove("LC_ALL")
            .envs(locale.map(|name| ("LC_ALL", name)));
        outcome(&mut bash, "").tally(1, 0);
    }
}

#[test]
fn the_runners_pipefail_does_not_reach_a_solution() {
    let scratch = Scratch::new();
    scratch.write("case.in", "");
    scratch.write("case.out", "a");
    let mut command = runner(&project(""), &["-c", "false | echo a"]);
    command.arg(&scratch.0).env("SHELLOPTS", "hashall");
    outcome(&mut command, "").tally(1, 0);
}

#[test]
fn re_names_its_cause_and_says_if_the_output_was_right() {
    for &(command, cause, is_right) in &[
        ("cat; exit 127", "exit status 127,", true),
        ("cat; kill -SEGV $$", "139 (SEGV)", true),
        ("printf y; exit 15", "exit status 15,", true),
        ("echo n; exit 15", "exit status 15\n", false),
        ("yes", "output cut off at 300 MiB\n", false),
        ("cat; yes >&2", "stderr cut off at 300 MiB, though", true),
        ("trap '' XFSZ; yes >&2", "status 1, stderr cut off", false), // As Python does.
    ] {
        let report = judge(&["-c", &with_finite_yes(command)], "y\n", "y\n");
        report.tally(0, 1).has("RE   case  ").has(cause);
        assert_eq!(report.stdout.contains("was right"), is_right);
    }
}

/// Each solution carries on after a failed write, as Java does.
#[test]
fn wa_names_each_cap_that_was_reached_and_ac_none() {
    for &(command, note) in &[
        ("yes >&2; echo n", "s  stderr cut off at 300 MiB\n"),
        ("yes >&2", "was printed, stderr cut off at 300 MiB\n"),
        ("yes", "s  output cut off at 300 MiB\n"),
    ] {
        let command = format!("trap '' XFSZ; {}; true", command);
        let report = judge(&["-c", &with_finite_yes(&command)], "", "y\n");
        report.tally(0, 1).has("WA   case  ").has(note);
    }
    let command = with_finite_yes("trap '' XFSZ; yes >&2; echo y");
    let right = judge(&["-c", &command], "", "y\n");
    right.tally(1, 0).lacks("cut off");
}

#[test]
fn tle_names_each_cap_that_was_reached() {
    let report = judge_until_late(&with_finite_yes("trap '' XFSZ; yes; yes >&2"));
    report.tally(0, 1).has("TLE  case  ");
    report.has("s  stderr cut off at 300 MiB, output cut off at 300 MiB\n");
}

/// Where `sh` is bash, `sh run_samples.sh` starts in this mode.
#[test]
fn the_cap_is_the_same_in_posix_mode() {
    let report = judge_after("export POSIXLY_CORRECT=1", &with_finite_yes("yes"), "", "");
    report.tally(0, 1).has("output cut off at 300 MiB");
}

/// This `ulimit` sets no cap, like Git Bash's.
#[test]
fn a_text_that_went_past_the_cap_is_not_called_cut_off() {
    let ulimit = "ulimit() { false; }; export -f ulimit";
    let command = with_finite_yes("yes | tee /dev/stderr; false");
    let report = judge_after(ulimit, &command, "", "");
    report.tally(0, 1).has("exit status 1\n");
}

#[test]
fn a_signal_is_not_blamed_on_the_next_case() {
    let command = "mkdir first && kill -SEGV $$; exit 3";
    let report = judge(&["-c", command, "case"], "", "");
    report.tally(0, 2).has("(SEGV)\n").has("exit status 3\n");
}

#[test]
fn the_readmes_no_space_edit_passes_the_cases_for_hj43() {
    let checkout = checkout();
    let source = include_str!("../../main.rs").replace(r#"", ""#, r#"",""#);
    checkout.write("src/main.rs", source);
    let folders = ["samples/hj43", "samples/hj43-limits"];
    let mut command = runner(&checkout.0, &folders);
    let report = outcome(command.current_dir(project("")), "");
    report.tally(inputs_in(folders[0]).len() + inputs_in(folders[1]).len(), 0);
    report.lacks("forgiven");
}

#[test]
fn a_source_file_as_the_command_stops_once() {
    for command in &["mine.cpp", "./src/main.rs"] {
        let mut runner = runner(&project(""), &["-c", command]);
        let report = outcome(runner.current_dir(project("")), "");
        assert_eq!((report.code, &*report.stdout), (1, ""));
        assert_eq!(report.stderr.matches("compiled first").count(), 1);
        assert!(report.stderr.contains("-DONLINE_JUDGE"));
    }
}

/// The runner times a case with `sleep`. This one notes its seconds, and returns at once.
#[test]
fn the_default_limit_is_two_seconds() {
    let scratch = Scratch::new();
    let mut bash = runner_with("sleep", r#"echo "$1" >seconds"#, &scratch.0);
    let report = outcome(bash.args(["-c", "command sleep 30", "one-cell"]), "");
    report.tally(0, 1).has("TLE  one-cell  ");
    assert_eq!(read(&scratch.0.join("seconds")), "2\n");
}
