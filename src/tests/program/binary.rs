//! The real program: arguments, exit codes, stderr and pipes.

use crate::shared::grid::Grid;
use crate::shared::support::{inputs_in, outcome, saved_answer, text, Scratch, JUDGE_INPUT};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn maze(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.args(args);
    command
}

#[test]
fn the_runners_default_cases_to_the_byte() {
    for &(folder, args) in &[("samples", &[][..]), ("samples/all", &["--all"])] {
        for path in inputs_in(folder) {
            let saved = saved_answer(&path);
            let lines: Vec<_> = saved.lines().collect();
            let done = outcome(&mut maze(args), fs::read(&path).unwrap());
            let expected = (0, String::new(), lines.join("\n") + "\n");
            let got = (done.code, done.stderr, done.stdout);
            assert_eq!(got, expected, "{}", path.display());
        }
    }
}

#[test]
fn bad_input_exits_1_after_the_earlier_answers() {
    let done = outcome(&mut maze(&[]), "1 2\n..\n1 2\n.墙\n");
    assert_eq!((done.code, &*done.stdout), (1, "E\n"));
    assert!(done.stderr.contains("line 4:") && done.stderr.contains('墙'));
}

#[test]
fn help_says_how_to_end_typed_input() {
    for args in &[&["-h"][..], &["--help"], &["--all", "-h"]] {
        assert!(outcome(&mut maze(args), "").success().contains("Ctrl-D"));
    }
}

#[test]
fn an_unknown_argument_exits_2_with_the_usage() {
    for arg in &["--al", "maze.in", ""] {
        let done = outcome(&mut maze(&["--all", arg]), JUDGE_INPUT);
        assert_eq!((done.code, &*done.stdout), (2, ""));
        assert!(done.stderr.contains(&format!("{:?}\nusage:", arg)));
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_exits_2() {
    use std::os::unix::ffi::OsStrExt;
    let arg = std::ffi::OsStr::from_bytes(b"\xff");
    assert_eq!(outcome(maze(&[]).arg(arg), "").code, 2);
}

#[test]
fn endless_routes_stream_and_a_closed_pipe_ends_them_quietly() {
    let scratch = Scratch::new();
    let input = scratch.write("in", Grid::new(100, 101, |_| true).drawn());
    let mut command = maze(&["--all"]);
    command.stdin(File::open(input).unwrap());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(102);
    let (south, north) = ("S".repeat(99), "N".repeat(99));
    let first_route = format!("{}E{}E", south, north).repeat(50) + &south;
    let done = child.wait_with_output().unwrap();
    assert_eq!(line.unwrap().unwrap(), first_route);
    assert_eq!((done.status.code(), &*text(&done.stderr)), (Some(0), ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_exits_1() {
    for args in &[&[][..], &["--all"], &["--help"]] {
        let full = File::create("/dev/full").unwrap();
        let done = outcome(maze(args).stdout(full), JUDGE_INPUT);
        assert!(done.code == 1 && done.stderr.contains("No space left"));
    }
}
