//! `run_samples.sh`, on the samples and on fake solutions that earn each verdict.

use crate::support::{inputs_in, inputs_of_5x5, outcome, project, Outcome, Scratch};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

/// The runner in `root`, with a limit that a busy machine meets; a later `-t` overrides it.
/// Solutions inherit its stdout as descriptor 3, so a test that reads to the end waits
/// for every process, and hears from any that survives.
fn runner(root: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("bash");
    command.arg("-c").arg(r#"exec bash "$@" 3>&1"#).arg("bash");
    command.arg(root.join("run_samples.sh")).arg("-t60");
    command.args(args).env_remove("NO_COLOR");
    command
}

fn run_in(folder: &Path, args: &[&str]) -> Outcome {
    let mut command = runner(&project(""), args);
    outcome(command.current_dir(folder).env("TMPDIR", folder), "")
}

/// Judges one case, named `case`.
fn judge(args: &[&str], input: &str, expected: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("case.in", input);
    scratch.write("case.out", expected);
    run_in(&scratch.0, &[args, &["case"]].concat())
}

fn judge_output(output: &str, expected: &str) -> Outcome {
    judge(&["-c", "cat"], output, expected)
}

impl Outcome {
    fn has(&self, part: &str) -> &Outcome {
        assert!(self.stdout.contains(part), "no {:?} in {:?}", part, self);
        self
    }

    fn tally(&self, passed: usize, failed: usize) -> &Outcome {
        let code = if passed > 0 && failed == 0 { 0 } else { 1 };
        assert_eq!((self.code, &*self.stderr), (code, ""), "{:?}", self);
        assert!(self.stdout.lines().count() < passed + failed + 25);
        self.has(&format!("{} passed, {} failed\n", passed, failed))
    }
}

#[test]
fn every_sample_passes_from_any_directory_and_leaves_nothing() {
    let scratch = Scratch::new();
    let cases = inputs_in("samples").len() + inputs_in("samples/all").len();
    run_in(&scratch.0, &[]).tally(cases, 0);
    assert_eq!(scratch.entries(), 0);
}

#[test]
fn a_command_is_judged_on_the_5x5_samples_alone() {
    let cases = inputs_of_5x5();
    run_in(&Scratch::new().0, &["-c", "true"]).tally(0, cases.len());
}

#[test]
fn no_case_a_missing_twin_or_a_compile_error_fails() {
    let checkout = Scratch::new();
    checkout.write("run_samples.sh", include_str!("../../run_samples.sh"));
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
fn wa_shows_the_difference_and_says_if_it_is_only_white_space() {
    let far_below = format!("a b\nc\n{}d", "\n".repeat(100_000));
    for &(output, shown, only_space) in &[
        ("ab\nc\n", "+ab$", true),
        ("a b\nc \n", "+c $", true),
        ("\na b\nc\n", "+$", true),
        ("a\tb\rc\n", "+a^Ib^Mc$", true),
        ("\u{feff}a b\nc\n", "+M-oM-;M-?a b$", false),
        ("a b\nc\0\n", "+c?$", false),
        ("a b\n", "-c$", false),
        (&far_below, "from line 3", false),
    ] {
        let report = judge_output(output, "a b\nc\n");
        report.tally(0, 1).has("WA   case  ").has(shown);
        assert_eq!(report.stdout.contains("only white space"), only_space);
    }
}

#[test]
fn a_difference_far_into_a_large_output_is_shown_briefly() {
    let route = |turn| {
        format!(
            "{0}{1}{2}{1}\n",
            "a\n".repeat(5000),
            "E".repeat(99_999),
            turn
        )
    };
    let report = judge_output(&route("N"), &route("S"));
    report.has("line 5001, column 100000").has("ESE").has("ENE");
    assert!(report.stdout.len() < 600);
}

#[test]
fn a_surplus_line_is_the_only_one_blamed() {
    let report = judge_output("x\n1\n2\n3\n4\n5\n", "1\n2\n3\n4\n5\n");
    report.has(":\n      +x$\n       1$\n0 passed");
}

#[test]
fn the_first_failure_alone_shows_its_input_and_the_end_of_stderr() {
    for (ending, verdict) in &[("true", "WA "), ("exit 3", "RE "), ("sleep 30", "TLE")] {
        let command = format!("echo printed; seq 500 >&2; {}", ending);
        let args = ["-t2", "-c", &command, "5x5-statement", "one-cell"];
        let report = run_in(&Scratch::new().0, &args);
        report.tally(0, 2).has("input:\n      0 1 0 0 0\n");
        report.has(&format!("      500\n{}  one-cell  ", verdict));
        assert_eq!(report.stdout.matches("printed").count(), 1);
    }
}

#[test]
fn re_names_its_cause_though_the_output_is_right() {
    for (command, cause) in &[
        ("cat; exit 127", "exit status 127\n"),
        ("cat; kill -SEGV $$", "139 (SEGV)"),
        ("yes", "cut off at 300 MiB"),
    ] {
        let report = judge(&["-c", command], "y\n", "y\n");
        report.tally(0, 1).has("RE   case  ").has(cause);
    }
}

#[test]
fn a_source_file_as_the_command_stops_once() {
    for command in &["mine.cpp", "./src/main.rs"] {
        let mut runner = runner(&project(""), &["-c", command]);
        let report = outcome(runner.current_dir(project("")), "");
        assert_eq!((report.code, &*report.stdout), (1, ""));
        assert_eq!(report.stderr.matches("compiled first").count(), 1);
    }
}

const CHILD: &str = "(trap '' INT TERM; sleep 30; echo survivor >&3) &";

#[test]
fn no_child_outlives_its_case() {
    let late = judge(&["-t0.2", "-c", &format!("{} wait", CHILD)], "", "");
    let prompt = judge(&["-c", &format!("{} cat", CHILD)], "a\n", "a\n");
    assert!(!late.has("TLE  case").stdout.contains("survivor"));
    assert!(!prompt.tally(1, 0).stdout.contains("survivor"));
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
    let kill = |signal: &str, process: &str| {
        let script = format!("kill -s {} {}; exit", signal, process);
        let status = Command::new("bash").arg("-c").arg(script).status();
        status.unwrap().success()
    };
    // A shell that survives its own INT inherited it ignored, as background jobs do.
    for signal in ["INT", "TERM"].iter().filter(|name| !kill(name, "$$")) {
        let scratch = Scratch::new();
        let solution = format!("{} echo ready >&3; wait", CHILD);
        let mut command = runner(&project(""), &["-c", &solution]);
        command.env("TMPDIR", &scratch.0).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut heard = String::new();
        stdout.read_line(&mut heard).unwrap();
        assert!(kill(signal, &child.id().to_string()));
        stdout.read_to_string(&mut heard).unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!((&*heard, scratch.entries()), ("ready\n", 0));
    }
}

#[test]
fn only_a_folder_named_all_adds_the_flag() {
    let scratch = Scratch::new();
    for (folder, flag) in &[("all", "--all\n"), ("small", "\n"), ("all/more", "\n")] {
        scratch.write(&format!("{}/a.in", folder), "");
        scratch.write(&format!("{}/a.out", folder), flag);
    }
    let args = ["-cecho", "a.in", "../all/a", "more/a.in", "../small/a.in"];
    run_in(&scratch.0.join("all"), &args).tally(4, 0);
}

#[test]
fn file_names_stay_text() {
    for name in "-n|a b|$(touch x)|`touch x`|*|a=b|%s\\n|'\"|迷宫|a\nb".split('|') {
        let scratch = Scratch::new();
        scratch.write(&format!("{}.in", name), "wrong\n");
        scratch.write(&format!("{}.out", name), "right\n");
        let report = run_in(&scratch.0, &["-c", "cat", "--", name]);
        report.has(&format!("WA   {}  ", name.replace('\n', "?")));
        report.tally(0, 1).has("-right$\n      +wrong$");
        assert_eq!(scratch.entries(), 2);
    }
}

#[test]
fn help_exits_0_and_misuse_exits_2_naming_the_option() {
    let help = run_in(&project(""), &["--help"]);
    assert_eq!(help.has("usage: run_samples.sh").code, 0);
    for misuse in "-x|--all|-t|-c|-c |-t 0|-t -1|-t 2s|-t 1.2.3".split('|') {
        let args: Vec<_> = misuse.split(' ').collect();
        let report = run_in(&project(""), &args);
        assert_eq!((report.code, &*report.stdout), (2, ""), "{}", misuse);
        assert!(report.stderr.lines().next().unwrap().contains(args[0]));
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
