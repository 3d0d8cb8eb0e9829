//! The real program: arguments, exit codes, stderr and pipes.

use crate::grid::Grid;
use crate::published::{JUDGE_INPUT, JUDGE_OUTPUT};
use crate::support::{project, sample, text, Scratch};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn maze(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.args(args);
    command
}

/// The exit code, stdout and stderr.
fn outcome(command: &mut Command, input: &str) -> (i32, String, String) {
    let scratch = Scratch::new();
    let input = File::open(scratch.write("in", input)).unwrap();
    let done = command.stdin(input).output().unwrap();
    let code = done.status.code().unwrap();
    (code, text(&done.stdout), text(&done.stderr))
}

fn success(stdout: &str) -> (i32, String, String) {
    (0, stdout.to_string(), String::new())
}

#[test]
fn answers_exit_0() {
    assert_eq!(outcome(&mut maze(&[]), JUDGE_INPUT), success(JUDGE_OUTPUT));
    assert_eq!(outcome(&mut maze(&[]), "1 1\n1\n"), success("-1\n"));
    assert_eq!(
        outcome(&mut maze(&["--all"]), &sample("all/statement.in")),
        success(&sample("all/statement.out"))
    );
}

#[test]
fn bad_input_exits_1_after_the_earlier_answers() {
    let stderr = "maze: line 4: expected a row of . and #, width 2, found \"墙\"\n";
    assert_eq!(
        outcome(&mut maze(&[]), "1 2\n..\n1 2\n.墙\n"),
        (1, "E\n".to_string(), stderr.to_string())
    );
}

#[test]
fn help_says_how_to_end_typed_input() {
    for args in &[&["-h"][..], &["--help"], &["--all", "-h"]] {
        let (code, usage, stderr) = outcome(&mut maze(args), "");
        assert_eq!((code, stderr.as_str()), (0, ""));
        assert!(usage.starts_with("usage: maze") && usage.contains("Ctrl-D"));
    }
}

#[test]
fn an_unknown_argument_exits_2_with_the_usage() {
    let usage = outcome(&mut maze(&["-h"]), "").1;
    for arg in &["--al", "maze.in", ""] {
        let stderr = format!("maze: unknown argument \"{}\"\n{}", arg, usage);
        let refusal = (2, String::new(), stderr);
        assert_eq!(outcome(&mut maze(&["--all", arg]), JUDGE_INPUT), refusal);
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_exits_2() {
    use std::os::unix::ffi::OsStrExt;
    let arg = std::ffi::OsStr::from_bytes(b"\xff");
    assert_eq!(outcome(maze(&[]).arg(arg), "").0, 2);
}

/// Reads one line of the output and closes the pipe, which must end the program quietly.
fn line_before_closing(args: &[&str], grid: &Grid, index: usize) -> String {
    let scratch = Scratch::new();
    let mut command = maze(args);
    command.stdin(File::open(scratch.write("in", grid.digits())).unwrap());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let stdout = child.stdout.take().unwrap();
    let line = BufReader::new(stdout).lines().nth(index);
    let done = child.wait_with_output().unwrap();
    assert_eq!(
        (done.status.code(), text(&done.stderr)),
        (Some(0), "".into())
    );
    line.unwrap().unwrap()
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let snake = Grid::snake(1001, 1000);
    assert_eq!(line_before_closing(&[], &snake, 1), "(0, 1)");
}

#[test]
fn routes_stream_though_they_would_never_end() {
    let (south, north) = ("S".repeat(999), "N".repeat(999));
    let first_route = format!("{}E{}E", south, north).repeat(500) + &south;
    let open = Grid::new(1000, 1001, |_| true);
    assert!(line_before_closing(&["--all"], &open, 1002) == first_route);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_exits_1() {
    for args in &[&[][..], &["--all"], &["--help"]] {
        let full = File::create("/dev/full").unwrap();
        let (code, _, stderr) = outcome(maze(args).stdout(full), JUDGE_INPUT);
        assert_eq!(code, 1);
        assert!(stderr.starts_with("maze: No space left"), "{}", stderr);
    }
}

#[test]
fn the_readmes_one_edit_gives_nowcoders_format() {
    let source = fs::read_to_string(project("src/main.rs")).unwrap();
    let scratch = Scratch::new();
    scratch.write("main.rs", source.replacen(r#""({}, ""#, r#""({},""#, 1));
    let mut rustc = Command::new("rustc");
    rustc.arg("main.rs").current_dir(&scratch.0);
    assert_eq!(outcome(&mut rustc, ""), success(""));
    assert_eq!(
        outcome(&mut Command::new(scratch.0.join("main")), "2 2\n0 1\n0 0\n"),
        success("(0,0)\n(1,0)\n(1,1)\n")
    );
}
