//! What `run_samples.sh` suggests below a failure.

use super::harness::{judge, run_in, runner, with_finite_yes};
use crate::shared::support::{outcome, project, Outcome, Scratch, README};
use std::os::unix::fs::symlink;

const CHECKLIST: &str = "Passing HJ43";

/// The lines of advice, which follow the evidence.
fn advice(report: &Outcome) -> Vec<&str> {
    let is_advice = |line: &&str| line.contains("README") || line.contains("Buffered output");
    report.stdout.lines().filter(is_advice).collect()
}

#[test]
fn no_output_points_to_stderr_and_a_signal_to_the_sanitizer() {
    for &(args, to_stderr, to_sanitizer) in &[
        (&["-c", "kill -SEGV $$"][..], true, true),
        (&["-c", "echo a; kill -FPE $$"], false, true),
        (&["-c", "echo why >&2; kill -ABRT $$"], false, true),
        (&["-c", "echo a; echo why >&2; kill -SEGV $$"], false, true),
        (&["-c", "echo Traceback >&2; false"], false, false),
        (&["-c", "exit 255"], true, false),
        (&["-c", "kill -KILL $$"], true, false),
        (&["-t0.1", "-c", "sleep 30"], true, false),
        (&["-c", &with_finite_yes("yes")], false, false),
        (&["-c", "echo wrong"], false, false),
    ] {
        let report = judge(args, "", "\n");
        let says = |words| report.tally(0, 1).stdout.contains(words);
        assert_eq!(says("Print to stderr"), to_stderr, "{:?}", report);
        assert_eq!(says("sanitizer"), to_sanitizer, "{:?}", report);
        assert!(!says("was right"));
    }
}

/// The second is a debug line in C, which is taken for a frame.
#[test]
fn no_text_on_stderr_drops_the_hint_about_the_sanitizer() {
    for stderr in &[
        "*** stack smashing detected ***: terminated",
        "  at mine.c:2: row 7",
        "==7==ERROR: AddressSanitizer failed to allocate",
    ] {
        let report = judge(&["-c", "cat >&2; kill -ABRT $$"], stderr, "");
        report.tally(0, 1).has("Memory errors");
    }
}

#[test]
fn a_failure_in_either_hj43_folder_gets_the_advice_of_any_other_and_then_one_line() {
    for args in &[
        &["-t0.1", "-csleep 30"][..],
        &["-ctrue"],
        &["-cecho '(0, 0)'"],
        &["-ckill -SEGV $$"],
        &["-ckill -KILL $$"],
        &["-cecho AddressSanitizer >&2; kill -ABRT $$"],
    ] {
        let run = |case| run_in(&Scratch::new().0, &[args, &[case][..]].concat());
        let elsewhere = run("5x5-statement");
        for case in &["hj43/2x2", "hj43-limits/1x1"] {
            let report = run(case);
            let mut lines = advice(report.tally(0, 1));
            let last = lines.pop().unwrap();
            assert!(last.contains(CHECKLIST), "{:?}", report);
            assert_eq!(report.stdout.lines().rev().nth(1), Some(last));
            assert_eq!(lines, advice(elsewhere.tally(0, 1)));
        }
    }
}

#[test]
fn that_line_follows_the_first_failure_by_whatever_path_it_is_named() {
    let scratch = Scratch::new();
    symlink(project("samples/hj43"), scratch.0.join("small")).unwrap();
    symlink(project("samples/hj43-limits"), scratch.0.join("large")).unwrap();
    for &(folder, case) in &[
        (".", "small/2x2.in"),
        (".", "large/1x1.in"),
        ("small", "2x2"),
        ("large", "1x1"),
        ("small", "../hj43-limits/1x1.in"),
        ("large", "../hj43/2x2.in"),
    ] {
        let mut command = runner(&project(""), &["-ctrue", case, "hj43-limits/1x100"]);
        let report = outcome(command.current_dir(scratch.0.join(folder)), "");
        assert_eq!(report.tally(0, 2).stdout.matches(CHECKLIST).count(), 1);
    }
}

#[test]
fn no_other_case_gets_that_line_though_it_has_the_same_name() {
    let scratch = Scratch::new();
    for case in &["hj43/2x2", "hj43-limits/1x1"] {
        scratch.write(&format!("{}.in", case), "1 1\n0\n");
        scratch.write(&format!("{}.out", case), "mine\n");
    }
    for case in &["hj43/2x2", "hj43-limits/1x1", "one-cell", "all/open-3x3"] {
        let report = run_in(&scratch.0, &["-ctrue", case, "hj43-limits/1x100"]);
        report.tally(0, 2).lacks(CHECKLIST);
    }
}

#[test]
fn each_heading_that_the_runner_names_is_in_the_readme() {
    let lines = include_str!("../../../run_samples.sh").lines();
    let pointers: Vec<_> = lines.filter(|line| line.contains("README")).collect();
    assert!(!pointers.is_empty());
    for pointer in pointers {
        let heading = pointer.split('"').nth(1).expect(pointer);
        assert!(README.contains(&format!("# {}\n", heading)), "{}", pointer);
    }
}
