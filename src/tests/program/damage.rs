//! A sample with random slips in it is refused, or gets the answer for the cells it now has.

use crate::shared::grid::Grid;
use crate::shared::oracles::answer;
use crate::shared::support::{run, text, Random, DRAWN_INPUT, JUDGE_INPUT};

fn damage(clean: &str, random: &mut Random) -> Vec<u8> {
    let junk = "01.#  \n\n\r,[]259A墙\0".as_bytes();
    let mut input = clean.as_bytes().to_vec();
    for _ in 0..=random.below(3) {
        let at = random.below(input.len());
        let inserted = (0..random.below(2)).map(|_| junk[random.below(junk.len())]);
        let inserted: Vec<u8> = inserted.collect();
        input.splice(at..at + random.below(2), inserted);
    }
    input
}

/// Outside comments and the name `m`, every digit that shares its brackets with a 0 or 1 is
/// one of 25 cells.
fn answer_for_digits(input: &str) -> String {
    let lines = input.split(&['\n', '\r'][..]);
    let code = lines.map(|line| line.split('#').next().unwrap());
    let pieces = code.flat_map(|line| line.split(&['[', ']'][..]));
    let rows = pieces.filter(|piece| piece.contains(&['0', '1'][..]) && !piece.contains('m'));
    let cells: Vec<_> = rows.flat_map(|row| row.matches(char::is_numeric)).collect();
    assert_eq!(cells.len(), 25, "{:?}", input);
    assert!(cells.iter().all(|&cell| "01".contains(cell)), "{:?}", input);
    answer(&Grid::new(5, 5, |(r, c)| cells[r * 5 + c] == "0"), false)
}

/// Every number is a side, and every `.` or `#` below the first size is a cell.
fn answers_for_drawings(input: &str) -> String {
    let numbers = input.split(|c: char| !c.is_numeric());
    let sides: Vec<usize> = numbers.filter_map(|number| number.parse().ok()).collect();
    let lines = input.lines();
    let rows = lines
        .skip_while(|line| !line.contains(char::is_numeric))
        .skip(1);
    let mut cells = rows.flat_map(|row| row.matches(&['.', '#'][..]));
    let mut answers = String::new();
    for size in sides.chunks(2) {
        let grid = Grid::new(size[0], size[1], |_| cells.next().expect(input) == ".");
        answers += &answer(&grid, true);
    }
    assert_eq!(cells.next(), None, "{:?}", input);
    answers
}

fn assert_right_or_refused(clean: &str, oracle: fn(&str) -> String) {
    let mut random = Random(5);
    let mut refused = 0;
    for _ in 0..2000 {
        let input = damage(clean, &mut random);
        match run(&input, false) {
            (out, None) => assert_eq!(out, oracle(&text(&input)), "{:?}", text(&input)),
            (_, Some(error)) => {
                assert!(error.starts_with("line ") && !error.contains(char::is_control));
                refused += 1;
            }
        }
    }
    assert!((100..1900).contains(&refused), "both outcomes are common");
}

#[test]
fn the_judges_form() {
    assert_right_or_refused(JUDGE_INPUT, answer_for_digits);
}

#[test]
fn a_literal() {
    let rows = JUDGE_INPUT.trim().replace(' ', ",").replace('\n', "],\n[");
    assert_right_or_refused(&format!("m = [[{}]]", rows), answer_for_digits);
}

#[test]
fn drawn_mazes() {
    assert_right_or_refused(DRAWN_INPUT, answers_for_drawings);
}
