//! However a case or a run ends, no process or file is left, and only a whole run exits 0.

use super::harness::{at_each_call, bash, judge, runner, runner_with};
use crate::shared::support::{outcome, project, Scratch};
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

const CHILD: &str = "(trap '' INT TERM; sleep 30; echo survivor >&3) &";

#[test]
fn no_child_outlives_its_case() {
    let late = judge(&["-t0.2", "-c", &format!("{} wait", CHILD)], "", "");
    let prompt = judge(&["-c", &format!("{} cat", CHILD)], "a\n", "a\n");
    late.has("TLE  case").lacks("survivor");
    prompt.tally(1, 0).lacks("survivor");
}

/// The first run leaves a process outside its group, which answers during the second.
#[test]
fn a_process_that_escapes_cannot_answer_the_next_case() {
    let command = "wait_for() { until [ -e $1 ]; do sleep 0.1; done; }
        if mkdir first; then set -m; (wait_for second; echo a; touch answered) &
        else touch second; wait_for answered; fi";
    judge(&["-c", command, "case"], "", "a\n").tally(0, 2);
}

#[test]
fn ctrl_c_and_kill_end_the_whole_process_group() {
    for signal in &["INT", "TERM"] {
        let scratch = Scratch::new();
        let solution = format!("{} echo ready >&3; wait", CHILD);
        let mut command = runner(&project(""), &["-c", &solution]);
        command.env("TMPDIR", &scratch.0).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut heard = String::new();
        stdout.read_line(&mut heard).unwrap();
        let kill = format!("kill -s {} {}", signal, child.id());
        outcome(bash().args(["-c", &kill]), "").success();
        stdout.read_to_string(&mut heard).unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!((&*heard, scratch.entries()), ("ready\n", 0));
    }
}

/// The Ctrl-C goes to the runner's process group.
#[test]
fn ctrl_c_during_any_count_prints_no_error() {
    let (interrupted, whole) = at_each_call("wc", "kill -s INT 0", b"a", b"b");
    whole.tally(0, 1);
    for (call, report) in (1..).zip(interrupted) {
        assert_eq!(report.stderr, "", "at call {}", call);
        if report.code != 130 {
            report.tally(0, 1);
            assert!(call > 1, "the first Ctrl-C was lost");
        }
    }
}

/// This `rm` signals the runner just before it does its work.
#[test]
fn a_signal_does_not_interrupt_the_clean_up() {
    for signal in &["HUP", "INT", "TERM"] {
        let scratch = Scratch::new();
        let rm = format!(r#"kill -s {} $$; command rm "$@""#, signal);
        let mut bash = runner_with("rm", &rm, &scratch.0);
        outcome(bash.args(["-c", "cat", "none.in"]), "").tally(0, 1);
        assert_eq!(scratch.entries(), 0);
    }
}

/// When Ctrl-C lands in a `$(...)`, bash 5.2 may exit 0 at once, or abandon its command and go
/// on to the next. This `rm` does each, after a first case that passes.
#[test]
fn a_run_that_ends_before_its_last_case_exits_1_with_no_tally() {
    for ending in &["exit 0", ": $((1 / 0))"] {
        let scratch = Scratch::new();
        scratch.write("a.in", "same");
        scratch.write("a.out", "same");
        scratch.write("b.in", "wrong");
        scratch.write("b.out", "right");
        let rm = format!(r#"command rm "$@"; {}"#, ending);
        let mut bash = runner_with("rm", &rm, &scratch.0);
        let report = outcome(bash.args(["-t60", "-ccat", "a", "b"]), "");
        report.has("AC   a  ").lacks("passed");
        assert_eq!((report.code, scratch.entries()), (1, 4), "{:?}", report);
    }
}
