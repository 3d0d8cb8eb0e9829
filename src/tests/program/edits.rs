//! The README's edits for courses, each applied to the source, built and run.

use crate::shared::support::{Submission, README};

/// What the program prints for a 2x3 maze, once `old` has become `new`.
fn edited(old: &str, new: &str) -> String {
    let row = format!("| `{}` | `{}` |", old, new);
    assert!(README.contains(&row), "{}", row);
    let program = Submission::edited(include_str!("../../main.rs"), old, new);
    program.run("2 3\n000\n010\n").success()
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

/// That this edit suits an old compiler is for `.ci/run` to show.
#[test]
fn a_slice_in_place_of_the_array_changes_no_answer() {
    let output = edited("Box<[u8; CAPACITY]>", "Box<[u8]>");
    assert_eq!(output, "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n");
}
