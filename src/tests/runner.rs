//! `run_samples.sh`, on the samples and on fake solutions that earn each verdict.

use crate::support::{inputs_in, project, text, Scratch};
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

/// The runner in `root`, with a limit that a busy machine meets; a later `-t` overrides it.
/// Solutions inherit its stdout as descriptor 3, so a test that reads to the end waits
/// for every process, and hears from any that survives.
fn runner_in(root: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("bash");
    command.arg("-c").arg(r#"exec bash "$@" 3>&1"#).arg("bash");
    command.arg(root.join("run_samples.sh")).arg("-t60");
    command.args(args).env_remove("NO_COLOR");
    command
}

pub fn runner(args: &[&str]) -> Command {
    runner_in(&project(""), args)
}

#[derive(Debug)]
pub struct Report {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Report {
    pub fn of(command: &mut Command) -> Report {
        let done = command.output().unwrap();
        let (stdout, stderr) = (text(&done.stdout), text(&done.stderr));
        let code = done.status.code();
        Report {
            code,
            stdout,
            stderr,
        }
    }

    pub fn assert_has(&self, part: &str) -> &Report {
        assert!(self.stdout.contains(part), "no {:?} in {:?}", part, self);
        self
    }

    pub fn assert_tally(&self, passed: usize, failed: usize) -> &Report {
        let tally = format!("{} passed, {} failed", passed, failed);
        let code = if passed > 0 && failed == 0 { 0 } else { 1 };
        assert_eq!(self.stdout.lines().last(), Some(&*tally), "{:?}", self);
        assert_eq!((self.code, &*self.stderr), (Some(code), ""));
        self
    }
}

/// Judges one case, named `case`.
fn judge(args: &[&str], input: &str, expected: &str) -> Report {
    let scratch = Scratch::new();
    scratch.write("case.in", input);
    scratch.write("case.out", expected);
    Report::of(runner(args).arg("case.in").current_dir(&scratch.0))
}

fn judge_output(output: &str, expected: &str) -> Report {
    judge(&["-c", "cat"], output, expected)
}

/// The runner and the program, with no samples.
fn bare_checkout() -> Scratch {
    let scratch = Scratch::new();
    for file in &["run_samples.sh", "src/main.rs"] {
        scratch.write(file, fs::read(project(file)).unwrap());
    }
    scratch
}

fn entries(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn every_sample_passes_from_any_directory_and_leaves_nothing() {
    let scratch = Scratch::new();
    let report = Report::of(
        runner(&[])
            .current_dir(&scratch.0)
            .env("TMPDIR", &scratch.0),
    );
    report.assert_tally(
        inputs_in("samples").len() + inputs_in("samples/all").len(),
        0,
    );
    report.assert_has("\nAC   all/statement  ");
    assert_eq!(entries(&scratch.0), 0);
}

#[test]
fn a_file_without_its_twin_fails_under_a_path_with_spaces() {
    let checkout = bare_checkout();
    checkout.write("samples/pair.in", "1 2\n..\n");
    checkout.write("samples/pair.out", "E\n");
    checkout.write("samples/lone.in", "");
    checkout.write("samples/all/lone.out", "");
    Report::of(&mut runner_in(&checkout.0, &[]))
        .assert_tally(1, 2)
        .assert_has("FAIL lone  no readable .out file\n")
        .assert_has("FAIL all/lone  no readable .in file\n");
    assert_eq!(entries(&checkout.0), 3);
    assert_eq!(entries(&checkout.0.join("src")), 1);
}

#[test]
fn a_missing_file_or_no_case_at_all_fails() {
    Report::of(&mut runner(&["-c", "cat", "missing.in"]))
        .assert_tally(0, 1)
        .assert_has("FAIL missing  no readable .in file\n");
    Report::of(&mut runner_in(&bare_checkout().0, &["-c", "cat"])).assert_tally(0, 0);
}

#[test]
fn a_compile_error_is_shown_and_fails() {
    let checkout = bare_checkout();
    checkout.write("src/main.rs", "fn main() { undefined_name() }");
    let report = Report::of(&mut runner_in(&checkout.0, &[]));
    assert_eq!((report.code, &*report.stdout), (Some(1), ""));
    assert!(report.stderr.contains("undefined_name"));
}

#[test]
fn only_the_expected_file_is_forgiven_what_editors_do() {
    for edited in &["\u{feff}a\nb\n", "a\r\nb\r\n", "a\nb", "\u{feff}a\r\nb"] {
        judge_output("a\nb\n", edited).assert_tally(1, 0);
        judge_output(edited, edited).assert_tally(0, 1);
    }
    judge_output("\n", "").assert_tally(1, 0);
    judge_output("a\n", "a \n").assert_tally(0, 1);
    judge_output("a\n", "a\n\n").assert_tally(0, 1);
}

#[test]
fn wa_makes_the_difference_visible() {
    for (output, diff) in &[
        ("a\n1 \n", "- line 2: 1$\n    + line 2: 1 $\n"),
        ("a\n\t1\r\n", "- line 2: 1$\n    + line 2: \\t1\\r$\n"),
        ("a\n1.0\n", "- line 2: 1$\n    + line 2: 1.0$\n"),
        ("a\n1\0\n", "- line 2: 1$\n    + line 2: 1?$\n"),
        ("a\n1", "- line 2: 1$\n    + line 2: 1<EOF>\n"),
        ("a\n1\n\n", "- line 3: <EOF>\n    + line 3: $\n"),
        ("", "- line 1: a$\n    + line 1: <EOF>\n"),
    ] {
        let report = judge_output(output, "a\n1\n");
        report.assert_tally(0, 1).assert_has("WA   case  ");
        report.assert_has(diff);
    }
}

#[test]
fn a_long_diff_is_cut_but_shows_where_it_starts() {
    let same = "same\n".repeat(5000);
    let ending_in = |line: &str| same.clone() + &line.repeat(5000);
    let report = judge_output(&ending_in("b\n"), &ending_in("a\n"));
    report.assert_has("- line 5001: a$\n    + line 5001: b$\n");
    assert!(report.stdout.lines().count() < 25);

    let route = |turn| format!("{0}{1}{0}\n", "E".repeat(100_000), turn);
    let report = judge_output(&route("N"), &route("S"));
    report.assert_has("SEE").assert_has("NEE");
    assert!(report.stdout.len() < 400);
}

#[test]
fn re_shows_the_status_and_the_start_of_stderr_though_the_output_is_right() {
    let command = "cat; yes oops | head -n 500 >&2; exit 3";
    let report = judge(&["-c", command], "a\n", "a\n");
    report.assert_tally(0, 1).assert_has("RE   case  ");
    report.assert_has("\n    exit status 3\n    oops\n");
    assert!(report.stdout.lines().count() < 25);
    let killed = judge(&["-c", "cat; kill -KILL $$"], "a\n", "a\n");
    killed.assert_has("RE   case  ").assert_has("status 137\n");
}

#[test]
fn endless_output_is_cut_off_above_the_longest_answer() {
    let report = judge(&["-c", "yes"], "", "y\n");
    report.assert_tally(0, 1).assert_has("cut off at 300 MiB");
}

const CHILD: &str = "(trap '' INT TERM; sleep 30; echo survivor >&3) &";

#[test]
fn tle_ends_the_whole_process_group() {
    let command = format!("cat; {} wait", CHILD);
    let report = judge(&["-t", "0.2", "-c", &command], "a\n", "a\n");
    report.assert_tally(0, 1).assert_has("TLE  case  ");
    assert!(!report.stdout.contains("survivor"));
}

#[test]
fn a_finished_solution_leaves_no_child_behind() {
    let report = judge(&["-c", &format!("{} cat", CHILD)], "a\n", "a\n");
    report.assert_tally(1, 0);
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
        let mut command = runner(&["-c", &format!("{} echo ready >&3; wait", CHILD)]);
        command.env("TMPDIR", &scratch.0).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdout, mut heard) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut heard).unwrap();
        assert!(kill(signal, &child.id().to_string()));
        stdout.read_to_string(&mut heard).unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!((&*heard, entries(&scratch.0)), ("ready\n", 0));
    }
}

#[test]
fn only_a_folder_named_all_adds_the_flag() {
    let scratch = Scratch::new();
    for (folder, flag) in &[("all", "--all\n"), ("small", "\n"), ("all/more", "\n")] {
        scratch.write(&format!("{}/case.in", folder), "");
        scratch.write(&format!("{}/case.out", folder), flag);
    }
    let mut command = runner(&["-c", "echo", "case.in", "../all/case.in"]);
    command.arg("more/case.in").arg("../small/case.in");
    Report::of(command.current_dir(scratch.0.join("all"))).assert_tally(4, 0);
}

#[test]
fn file_names_stay_text() {
    let scratch = Scratch::new();
    let names = [
        "-n",
        "a b",
        "$(touch x)",
        "`touch x`",
        "*",
        "a=b",
        "%s\\n",
        "'\"",
        "迷宫",
        "a\nb",
    ];
    let mut command = runner(&["-c", "cat", "--"]);
    for name in &names {
        scratch.write(&format!("{}.in", name), format!("{}\n", name));
        scratch.write(&format!("{}.out", name), format!("{}\n", name));
        command.arg(format!("{}.in", name));
    }
    let report = Report::of(command.current_dir(&scratch.0));
    for name in &names {
        report.assert_has(&format!("AC   {}  ", name.replace('\n', "?")));
    }
    report.assert_tally(names.len(), 0);
    assert_eq!(entries(&scratch.0), 2 * names.len());
}

#[test]
fn help_exits_0_and_misuse_exits_2() {
    let help = Report::of(&mut runner(&["-h"]));
    assert_eq!(help.assert_has("usage: run_samples.sh").code, Some(0));
    for args in &[
        "-x", "-t", "-c", "-c ", "-t 0", "-t -1", "-t 2s", "-t 1.2.3",
    ] {
        let report = Report::of(runner(&[]).args(args.split(' ')));
        assert_eq!((report.code, &*report.stdout), (Some(2), ""), "{}", args);
        assert!(report.stderr.ends_with(&help.stdout));
    }
}

/// A pseudo-terminal echoes what is written to it, with each escape spelled `^[`.
#[cfg(target_os = "linux")]
#[test]
fn colour_needs_a_terminal_and_no_no_color() {
    for (no_color, start) in &[("", "^[[31mFAIL^[[0m x"), ("1", "FAIL x")] {
        let terminal = fs::OpenOptions::new()
            .read(true)
            .write(true)
            .open("/dev/ptmx")
            .unwrap();
        let mut command = runner(&["-c", "cat", "x.in"]);
        command
            .env("NO_COLOR", no_color)
            .stdout(terminal.try_clone().unwrap());
        assert_eq!(Report::of(&mut command).code, Some(1));
        let line = BufReader::new(terminal).lines().next().unwrap().unwrap();
        assert!(line.starts_with(start), "{:?}", line);
    }
}
