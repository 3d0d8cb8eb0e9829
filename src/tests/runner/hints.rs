//! What `run_samples.sh` suggests below a failure.

use super::harness::{judge, run_in, runner};
use crate::shared::support::{outcome, project, Outcome, Scratch, README};

/// What each kind of failure in `hj43-limits` must mention, and no other may.
const SLOW: &[&str] = &["unmarking", "leaves the queue", "copying", "raise -t"];
const ONE_CELL: &[&str] = &["the entrance is the exit"];
const LARGE: &[&str] = &[
    "side of 1",
    "short array",
    "Java and Node",
    "a loop",
    "setrecursionlimit",
];

fn assert_causes(report: &Outcome, causes: &[&str]) {
    for cause in [SLOW, ONE_CELL, LARGE].concat() {
        let count = report.stdout.matches(cause).count();
        assert_eq!(
            count,
            usize::from(causes.contains(&cause)),
            "{} in {:?}",
            cause,
            report
        );
    }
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
        (&["-c", "yes"], false, false),
        (&["-c", "echo wrong"], false, false),
    ] {
        let report = judge(args, "", "\n");
        let says = |words| report.tally(0, 1).stdout.contains(words);
        assert_eq!(says("Print to stderr"), to_stderr, "{:?}", report);
        assert_eq!(says("sanitizer"), to_sanitizer, "{:?}", report);
        assert!(!says("was right"));
    }
}

#[test]
fn only_a_sanitizers_own_report_drops_the_hint_about_it() {
    for &(stderr, has_hint) in &[
        ("*** stack smashing detected ***: terminated", true),
        ("free(): double free detected in tcache 2", true),
        ("what():  runtime error: no route", true),
        ("x\0\n==7==ERROR: AddressSanitizer: SEGV on unknown", false),
        ("a.cpp:3:5: runtime error: load of null pointer", false),
    ] {
        let report = judge(&["-c", "cat >&2; kill -ABRT $$"], stderr, "");
        let says_it = report.tally(0, 1).stdout.contains("Memory errors");
        assert_eq!(says_it, has_hint, "{:?}", report);
    }
}

#[test]
fn the_readmes_sanitizer_also_reports_aborts_and_traps() {
    let recipe = README
        .lines()
        .find(|line| line.starts_with("ASAN_OPTIONS="));
    for option in &["handle_abort=1", "handle_sigill=1", "handle_sigtrap=1"] {
        assert!(recipe.unwrap().contains(option), "{}", option);
    }
}

#[test]
fn a_failure_at_the_limits_gets_the_causes_for_its_verdict_and_the_sanitizer_at_most_once() {
    let sanitized = "echo AddressSanitizer: stack-overflow >&2; kill -ABRT $$";
    for &(args, case, causes, pointers) in &[
        (&["-t0.1", "-csleep 30"][..], "long-route", SLOW, 0),
        (&["-t0.1", "-csleep 30"], "1x1", SLOW, 0),
        (&["-ctrue"], "1x1", ONE_CELL, 0),
        (&["-cfalse"], "1x1", ONE_CELL, 0),
        (&["-ckill -SEGV $$"], "1x1", ONE_CELL, 1),
        (&["-ctrue"], "1x100", LARGE, 1),
        (&["-cfalse"], "dead-end-rooms", LARGE, 1),
        (&["-ckill -SEGV $$"], "deep-recursion", LARGE, 1),
        (&["-ckill -KILL $$"], "deep-recursion", LARGE, 0),
        (&["-c", sanitized], "deep-recursion", LARGE, 0),
    ] {
        let name = format!("hj43-limits/{}", case);
        let report = run_in(&Scratch::new().0, &[args, &[&name]].concat());
        assert_causes(report.tally(0, 1), causes);
        let count = report.stdout.matches("Memory errors").count();
        assert_eq!(count, pointers, "{:?}", report);
    }
}

#[test]
fn the_causes_follow_the_first_failure_by_whatever_path_it_is_named() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(project("samples/hj43-limits"), scratch.0.join("link")).unwrap();
    for &(folder, case) in &[
        (".", "link/1x1.in"),
        ("link", "1x1"),
        ("link", "../hj43-limits/1x1.in"),
    ] {
        let mut command = runner(&project(""), &["-ctrue", case, "hj43-limits/1x100"]);
        let report = outcome(command.current_dir(scratch.0.join(folder)), "");
        assert_causes(report.tally(0, 2), ONE_CELL);
    }
}

#[test]
fn no_other_case_gets_those_causes_though_it_has_the_same_name() {
    let scratch = Scratch::new();
    scratch.write("hj43-limits/1x1.in", "1 1\n0\n");
    scratch.write("hj43-limits/1x1.out", "mine\n");
    for case in &["hj43-limits/1x1", "hj43/2x2", "one-cell"] {
        let report = run_in(&scratch.0, &["-ctrue", case, "hj43-limits/1x100"]);
        assert_causes(report.tally(0, 2), &[]);
        assert!(!report.stdout.contains("Print to stderr"), "{:?}", report);
    }
}
