//! What `run_samples.sh` suggests below a failure.

use super::harness::{judge, run_in, runner};
use crate::shared::support::{outcome, project, Outcome, Scratch};

/// What each kind of failure in `hj43-limits` must mention, and no other may.
const ONE_CELL: &[&str] = &["the entrance is the exit"];
const DEEP: &[&str] = &["9,606 calls", "a loop"];
const SLOW: &[&str] = &["unmarking", "leaves the queue", "copying", "raise -t"];
const LARGE: &[&str] = &[
    "If smaller mazes pass",
    "side of 1",
    "short array",
    "Java and Node",
    "a loop",
];
const SANITIZER: &[&str] = &["Memory errors"];

/// From real runs of Python 3.11, Java 17 and Node 20, and below also of g++ 12 and Rust 1.95.
const TOO_DEEP: &[&str] = &[
    "RecursionError: maximum recursion depth exceeded in comparison",
    "Exception in thread \"main\" java.lang.StackOverflowError",
    "RangeError: Maximum call stack size exceeded",
];
const NO_MEMORY: &[&str] = &[
    "MemoryError",
    "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space",
    "FATAL ERROR: Ineffective mark-compacts near heap limit Allocation failed - \
     JavaScript heap out of memory",
    "terminate called after throwing an instance of 'std::bad_alloc'",
    "memory allocation of 67108864 bytes failed",
];

/// The report must have each of these kinds of hint once, and no other.
fn assert_hints(report: &Outcome, kinds: &[&[&str]]) {
    for words in [ONE_CELL, DEEP, SLOW, LARGE, SANITIZER].concat() {
        let count = report.stdout.matches(words).count();
        let wanted = usize::from(kinds.concat().contains(&words));
        assert_eq!(count, wanted, "{} in {:?}", words, report);
    }
}

/// Fails one case of `hj43-limits`. The command may read `text` from the file of that name.
fn fail_at_the_limits(case: &str, args: &[&str], text: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("text", text);
    let name = format!("hj43-limits/{}", case);
    let report = run_in(&scratch.0, &[args, &[&name]].concat());
    report.tally(0, 1);
    report
}

const HANG: &[&str] = &["-t0.1", "-csleep 30"];
const RAISE: &[&str] = &["-ccat text >&2; false"];
const ABORT: &[&str] = &["-ccat text >&2; kill -ABRT $$"];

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
        ("==7==ERROR: AddressSanitizer failed to allocate", false),
        ("a.cpp:3:5: runtime error: load of null pointer", false),
    ] {
        let report = judge(&["-c", "cat >&2; kill -ABRT $$"], stderr, "");
        let says_it = report.tally(0, 1).stdout.contains("Memory errors");
        assert_eq!(says_it, has_hint, "{:?}", report);
    }
}

#[test]
fn the_unedited_program_differs_in_white_space_and_gets_no_guess() {
    let report = fail_at_the_limits("100x1", &[], "");
    assert_hints(report.has("only white space differs"), &[]);
}

#[test]
fn text_that_is_not_ascii_or_a_sanitizers_report_leaves_nothing_to_guess() {
    for case in &["1x1", "long-route"] {
        let report = fail_at_the_limits(case, &["-ccat text"], "(0，0)\n");
        assert_hints(report.has("not ASCII"), &[]);
        let stderr = "std::bad_alloc\n==7==ERROR: AddressSanitizer: ABRT";
        assert_hints(&fail_at_the_limits(case, ABORT, stderr), &[]);
    }
}

#[test]
fn one_cell_has_its_own_cause_whatever_the_verdict() {
    for args in &[HANG, &["-ctrue"], &["-ckill -KILL $$"]] {
        assert_hints(&fail_at_the_limits("1x1", args, ""), &[ONE_CELL]);
    }
    for stderr in &[TOO_DEEP[0], NO_MEMORY[0]] {
        assert_hints(&fail_at_the_limits("1x1", RAISE, stderr), &[ONE_CELL]);
    }
    let crash = fail_at_the_limits("1x1", ABORT, "");
    assert_hints(&crash, &[ONE_CELL, SANITIZER]);
}

#[test]
fn a_recursion_that_stderr_names_is_the_only_cause() {
    for stderr in TOO_DEEP {
        for args in &[RAISE, ABORT, &["-ccat text >&2; kill -KILL $$"]] {
            assert_hints(&fail_at_the_limits("long-route", args, stderr), &[DEEP]);
        }
    }
}

#[test]
fn a_lack_of_time_or_memory_gets_the_causes_of_a_slow_search() {
    for args in &[HANG, &["-ckill -KILL $$"]] {
        assert_hints(&fail_at_the_limits("dead-end-rooms", args, ""), &[SLOW]);
    }
    for stderr in NO_MEMORY {
        for args in &[RAISE, ABORT] {
            assert_hints(&fail_at_the_limits("dead-end-rooms", args, stderr), &[SLOW]);
        }
    }
}

#[test]
fn any_other_failure_gets_causes_that_hold_only_if_smaller_mazes_pass() {
    for &(args, text) in &[
        (RAISE, "NameError: name 'pth' is not defined"),
        (ABORT, ""),
        (&["-ctrue"], ""),
        (&["-ccat text"], "(0,0)\n"),
    ] {
        let report = fail_at_the_limits("100x1", args, text);
        assert_hints(&report, &[LARGE, SANITIZER]);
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
        assert_hints(report.tally(0, 2), &[ONE_CELL]);
    }
}

#[test]
fn no_other_case_gets_those_causes_though_it_has_the_same_name() {
    let scratch = Scratch::new();
    scratch.write("hj43-limits/1x1.in", "1 1\n0\n");
    scratch.write("hj43-limits/1x1.out", "mine\n");
    for case in &["hj43-limits/1x1", "hj43/2x2", "one-cell"] {
        let report = run_in(&scratch.0, &["-ctrue", case, "hj43-limits/1x100"]);
        assert_hints(report.tally(0, 2).lacks("Print to stderr"), &[]);
    }
}
