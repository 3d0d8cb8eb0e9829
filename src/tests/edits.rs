//! The README's edits for courses, each applied to the source, built and run.

use crate::support::{outcome, Scratch};
use std::process::Command;

/// What the program prints for a 2x3 maze, once `old` has become `new`.
fn edited(old: &str, new: &str) -> String {
    let source = include_str!("../main.rs");
    assert_eq!(source.matches(old).count(), 1);
    let row = format!("| `{}` | `{}` |", old, new);
    assert!(include_str!("../../README.md").contains(&row), "{}", row);
    let scratch = Scratch::new();
    scratch.write("main.rs", source.replace(old, new));
    let mut rustc = Command::new("rustc");
    outcome(rustc.arg("main.rs").current_dir(&scratch.0), "").success();
    outcome(&mut Command::new(scratch.0.join("main")), "2 3\n000\n010\n").success()
}

#[test]
fn no_space() {
    assert_eq!(edited(r#"", ""#, r#"",""#), "(0,0)\n(0,1)\n(0,2)\n(1,2)\n");
}

#[test]
fn counting_from_1() {
    let output = edited("(0..side)", "(1..=side)");
    assert_eq!(output, "(1, 1)\n(1, 2)\n(1, 3)\n(2, 3)\n");
}

#[test]
fn another_entrance() {
    let output = edited("index(0, 0)", "index(self.rows - 1, 0)");
    assert_eq!(output, "(1, 0)\n(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n");
}

#[test]
fn another_exit() {
    let output = edited(
        "index(self.rows - 1, self.cols - 1)",
        "index(0, self.cols - 1)",
    );
    assert_eq!(output, "(0, 0)\n(0, 1)\n(0, 2)\n");
}

/// `.ci/run` builds this one with rustc 1.38 too.
#[test]
fn an_old_compiler() {
    let output = edited("Box<[u8; CAPACITY]>", "Box<[u8]>");
    assert_eq!(output, "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n");
}
