//! When a step that decides the verdict fails, `run_samples.sh` stops and gives that case none.

use super::harness::{at_each_call, bash, runner, runner_with};
use crate::shared::support::{outcome, project, Outcome, Scratch};

const TOOLS: &str = "awk cat cmp cut dirname fold grep head mkdir mktemp rm sleep tail touch tr wc";

fn assert_stopped(report: &Outcome, cause: &str) {
    assert_eq!((report.code, &*report.stdout), (1, ""), "{:?}", report);
    assert!(report.stderr.contains(cause), "{:?}", report);
}

/// Runs with bash and `TOOLS` alone on the path, less the one that is `missing`.
fn run_without(missing: &str, args: &[&str]) -> Outcome {
    let path = Scratch::new();
    let link = r#"for tool; do ln -s "$(command -v "$tool")" .; done"#;
    let tools = TOOLS.split(' ').filter(|&tool| tool != missing);
    let mut linker = bash();
    linker.args(["-c", link, "bash", "bash"]).args(tools);
    outcome(linker.current_dir(&path.0), "").success();
    outcome(runner(&project(""), args).env("PATH", &path.0), "")
}

#[test]
fn a_missing_tool_is_named_once_before_any_case() {
    for tool in TOOLS.split(' ') {
        let report = run_without(tool, &["-c", "echo wrong"]);
        assert_stopped(&report, &format!(" {}: not found", tool));
        assert_eq!(report.stderr.lines().count(), 1, "{:?}", report);
        assert_eq!(run_without(tool, &["--help"]).code, 0);
    }
}

#[test]
fn no_other_tool_is_needed() {
    for command in &["echo wrong", "echo Sanitizer >&2; kill -ABRT $$"] {
        run_without("", &["-c", command, "hj43-limits/1x1"]).tally(0, 1);
    }
}

/// A limit of 0 on the size of a file stands in for a full disk.
#[test]
fn a_full_disk_passes_no_case() {
    let script = r#"trap '' XFSZ; ulimit -f 0; bash "$0" -c 'echo wrong; true'"#;
    let runner = project("run_samples.sh");
    let report = outcome(bash().args(["-c", script]).arg(runner), "");
    assert_stopped(&report, "could not write");
}

/// The first case leaves a status of 0, and the second expects no output, so only the runner's
/// check tells that it never ran. This `touch` makes its `time` file a link to nowhere.
#[test]
fn a_solution_that_could_not_be_started_does_not_pass() {
    let scratch = Scratch::new();
    scratch.write("case.in", "");
    scratch.write("case.out", "");
    let touch = r#"command touch "$@"; [[ $1 == */0/* ]] || ln -s no/where "${1%/*}/time""#;
    let mut bash = runner_with("touch", touch, &scratch.0);
    let report = outcome(bash.args(["-t60", "-ctrue", "case", "case"]), "");
    assert_eq!(report.stdout.lines().count(), 1, "{:?}", report);
    assert!(report.code == 1 && report.stderr.contains("could not write"));
}

#[test]
fn a_time_limit_that_cannot_be_kept_stops_the_run() {
    let scratch = Scratch::new();
    let mut bash = runner_with("sleep", "return 1", &scratch.0);
    let report = outcome(bash.args(["-c", "command sleep 30", "one-cell"]), "");
    assert_stopped(&report, "could not sleep");
}

/// Each output would match if a text came out empty or cut short, or if a NUL were missed.
#[test]
fn no_failed_step_passes_a_wrong_answer() {
    let far_below = format!("a{}b", "\n".repeat(70_000));
    for &(output, expected) in &[
        (&b""[..], &b"a"[..]),
        (b"a", b""),
        (far_below.as_bytes(), b"a"),
        (b"\0", b"\xfe"),
    ] {
        for tool in &["awk", "cmp", "head", "tr", "wc"] {
            let (reports, _) = at_each_call(tool, "return 2", output, expected);
            for report in reports {
                assert_eq!(report.lacks("AC ").code, 1, "{}: {:?}", tool, report);
            }
        }
    }
}

#[test]
fn no_failed_step_is_blamed_on_a_right_answer() {
    for tool in "awk cmp dirname head mkdir mktemp touch tr wc".split(' ') {
        let (mut reports, _) = at_each_call(tool, "return 2", b"a\r\n", b"a\n");
        if tool == "cmp" {
            reports.remove(0).tally(1, 0); // The test for exact bytes is only a short cut.
        }
        for report in reports {
            assert_stopped(&report, "");
        }
    }
}
