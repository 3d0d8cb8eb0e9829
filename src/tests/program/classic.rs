//! The README's classic solution, taken out of its code block, built and run.

use crate::shared::grid::Grid;
use crate::shared::oracles::shortest_routes;
use crate::shared::support::{inputs_of_5x5, read, shortest, Random, Submission};
use crate::shared::support::{readme_code, JUDGE_INPUT, JUDGE_OUTPUT};

#[test]
fn it_prints_what_main_rs_prints() {
    let classic = Submission::new(&readme_code("rust"));
    let assert_same = |name: &str, input: &str| {
        let done = classic.run(input);
        assert_eq!(done.code, 0, "{}: {}", name, done.stderr);
        assert_eq!(done.success(), shortest(input), "{}", name);
    };
    for path in inputs_of_5x5() {
        assert_same(&path.to_string_lossy(), &read(&path));
    }
    let mut random = Random(3);
    let mut kinds = [0; 5];
    for _ in 0..500 {
        let grid = Grid::new(5, 5, |_| random.below(4) > 0);
        assert_same(&grid.drawn(), &grid.picture('0', '1', " "));
        let kind = match shortest_routes(&grid).len() {
            _ if !grid.is_open((0, 0)) => 0,
            _ if !grid.is_open(grid.exit()) => 1,
            0 => 2,
            1 => 3,
            _ => 4, // A tie.
        };
        kinds[kind] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 10), "{:?}", kinds);
}

#[test]
fn anything_but_25_bits_gets_one_line_and_no_route() {
    let classic = Submission::new(&readme_code("rust"));
    let short = "0 ".repeat(24).into_bytes();
    for last in &[&b""[..], b"0 0", b"2", b"00", b"+0", b"O", b"\xff"] {
        let done = classic.run([&short, *last].concat());
        assert_eq!((done.code, &*done.stdout), (1, ""));
        assert_eq!(done.stderr.lines().count(), 1);
        assert!(done.stderr.contains("25 numbers, each 0 or 1"));
    }
}

#[test]
fn what_courses_ask_for_changes_one_place() {
    let source = readme_code("rust");
    let edited = |old, new, input: &str| Submission::edited(&source, old, new).run(input).success();
    let no_space = edited("{}, {}", "{},{}", JUDGE_INPUT);
    assert_eq!(no_space, JUDGE_OUTPUT.replace(' ', ""));
    let from_1 = edited(", row, col)", ", row + 1, col + 1)", JUDGE_INPUT);
    assert!(from_1.starts_with("(1, 1)\n(2, 1)\n") && from_1.ends_with("(5, 5)\n"));
    let count = r#"println!("{}", route.len() - 1); for (row, col)"#;
    let steps_first = edited("for (row, col)", count, JUDGE_INPUT);
    assert_eq!(steps_first, format!("14\n{}", JUDGE_OUTPUT));
    let smaller = edited("usize = 5", "usize = 2", "0 1 0 0");
    assert_eq!(smaller, "(0, 0)\n(1, 0)\n(1, 1)\n");
    let diagonals = "(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]";
    let eight = edited("(-1, 0)]", diagonals, &"0 ".repeat(25));
    assert_eq!(eight, "(0, 0)\n(1, 1)\n(2, 2)\n(3, 3)\n(4, 4)\n");
}
