//! Input as people save and paste it gives the clean file's result.

use crate::shared::grid::Grid;
use crate::shared::oracles::answer;
use crate::shared::support::{
    listing, shortest, Random, DRAWN_INPUT, DRAWN_OUTPUT, JUDGE_INPUT, JUDGE_OUTPUT,
};

/// Respells a clean input of each form, and expects the same answers in both modes.
fn assert_harmless(respell: impl Fn(&str) -> String) {
    for &(clean, answer) in &[
        (JUDGE_INPUT, JUDGE_OUTPUT),
        (&JUDGE_INPUT.replacen('\n', " ", 4), JUDGE_OUTPUT),
        (&format!("5 5\n{}", JUDGE_INPUT), JUDGE_OUTPUT),
        (DRAWN_INPUT, DRAWN_OUTPUT),
    ] {
        let input = respell(clean);
        assert_eq!(shortest(&input), answer, "{:?}", input);
        assert_eq!(listing(&input), listing(clean), "{:?}", input);
    }
}

#[test]
fn line_ends_and_blank_space() {
    for end in &["\r\n", "\r\r\n", "\n\n", "  \n", "\n\t  ", "\n \r\n"] {
        assert_harmless(|clean| clean.replace('\n', end));
    }
    assert_harmless(|clean| clean.trim_end().to_string());
    assert_harmless(|clean| format!("\n\n  {}\n\n", clean));
}

#[test]
fn every_separator_wherever_it_stands() {
    for separator in " \t\x0b\x0c\u{85}\u{a0}\u{2003}\u{3000},，;()[]{}\u{feff}\x1a".chars() {
        let around = |c| format!("{0}{1}{0}", separator, c);
        assert_harmless(|clean| clean.replace(' ', &separator.to_string()));
        assert_harmless(|clean| clean.chars().map(around).collect());
    }
}

#[test]
fn titles_above_any_maze_and_below_a_5x5() {
    for title in &[
        "Sample Input 1",
        "UVa 10010",
        "输入样例：\n",
        "【输入样例】",
        "「样例 1」",
        "《迷宫问题》",
        "（输入样例）：\r",
        "方向：（0，1）（1，0）（0，-1）（-1，0）",
        "Ввод 1",
        "Maze\r\n  Input 5 5\r",
        "Case #1:",
        "Maze (easy, #3)",
        "Maze [5x5] (10010),,,,",
        "a,b,c,d,e",
        "Columns (0,1,2,3,4)",
        "x = 0, y = 0",
        "Seed 1 0 1 1",
        "start = [0,0],",
        "start: {0,0}, goal: {4,4},",
        "from (0,0), to (4,4),",
        "], dtype=int)",
        "}; // the maze",
        "# 1 1 1 1 1",
        "// 2 2",
    ] {
        assert_harmless(|clean| format!("\u{feff}{}\n{}", title, clean));
        let below = format!("{}{}", JUDGE_INPUT, title);
        assert_eq!(shortest(&below), JUDGE_OUTPUT, "{}", title);
    }
}

#[test]
fn comments_until_a_size_line() {
    for comment in &[
        " # row 1",
        " // start (0,0)",
        "# a // b",
        "// a # b",
        "\n# old [1,1,1,1,1],",
        "\n  // 1 1 1 1 1",
    ] {
        let commented = JUDGE_INPUT.replace('\n', &format!("{}\n", comment));
        assert_eq!(shortest(&commented), JUDGE_OUTPUT, "{}", comment);
        assert_eq!(shortest(&commented.replace('\n', "\r")), JUDGE_OUTPUT);
    }
    assert_eq!(shortest("2 2 # size\n..\n#."), "ES\n");
}

#[test]
fn packed_cells_lone_crs_and_spreadsheet_padding() {
    for input in &[
        "0100001010010100001001010",
        &JUDGE_INPUT.replace('\n', "\r"),
        "01000 01010 01010 00010 01010",
        "0 10 0 0\n0  1010\n0101    0\n0,0 0;1 0\n01010",
        "5,5,,,\n0,1,0,0,0\n0,1,0,1,0\n0,1,0,1,0\n0,0,0,1,0\n0,1,0,1,0\n,,,,\n",
    ] {
        assert_eq!(shortest(input), JUDGE_OUTPUT, "{}", input);
    }
}

#[test]
fn array_literals_nested_or_flat_on_one_line_or_several() {
    for literal in &[
        "[@]",
        "maze = [@]",
        "maze1 = np.array([@], dtype=int)",
        "int[][] maze = {@};",
        "int maze[5][5] = {\n@,\n};",
        "let maze: [[u8; 5]; 5] = [@];",
        "val maze = arrayOf(@)",
        "int[,] maze = new int[5, 5] { @ };",
        "int d[4], seen[5][5], maze[5][5] = {@};",
        "maze := [5][5]int{@}",
        "int a[1010][1010] = {@};",
        "m = np.array([@,], dtype=int).reshape((5,5))",
        "# walls\nm = np.array([\n@\n], dtype=int)",
        "// walls\nint m[5*5] = {\n@\n}; // the maze",
        "/* walls */ int m[][5] = {@};",
    ] {
        for nesting in &["@", "[@]", "{ @ }", "(@)", "intArrayOf(@)"] {
            for between in &[", ", ",\n    "] {
                let input = literal.replace('@', &rows(nesting, between));
                assert_eq!(shortest(&input), JUDGE_OUTPUT, "{}", input);
            }
        }
    }
}

#[test]
fn names_and_sizes_on_either_side_of_a_literal() {
    for literal in &[
        "m = Matrix(5, 5, [@])",
        "solve(n, m, [@])",
        "m = np.reshape([@], (5,5))",
        "solve([@], 5, 5)",
        r#"{"size": [5,5], "maze": [@]}"#,
        r#"{"maze": [@], "goal": [4,4], "n": 5}"#,
        "const m: array[1..5,1..5] of integer = (@);",
        "int m[100010] = {@,}; int n;",
        "maze_20261101 = [@]",
    ] {
        for nesting in &["@", "[@]", "(@)", "new int[5] {@}", "[5]int{@}"] {
            let input = literal.replace('@', &rows(nesting, ", "));
            assert_eq!(shortest(&input), JUDGE_OUTPUT, "{}", input);
        }
    }
}

#[test]
fn the_rows_alone_of_any_literal() {
    let mut random = Random(26);
    for nesting in &["@", "[@]", "{@}", "{ @ }", "(@)"] {
        for between in &[", ", "; ", " ", ",\n    ", ";\n", "\n"] {
            for gap in &[",", ", ", " "] {
                let grid = Grid::new(5, 5, |_| random.below(5) > 0);
                let input = nest_rows(&grid.picture('0', '1', gap), nesting, between);
                assert_eq!(shortest(&input), answer(&grid, false), "{}", input);
            }
        }
    }
}

/// The statement's maze, with each row in `nesting`.
fn rows(nesting: &str, between: &str) -> String {
    nest_rows(&JUDGE_INPUT.replace(' ', ","), nesting, between)
}

fn nest_rows(picture: &str, nesting: &str, between: &str) -> String {
    let nest = |row| nesting.replace('@', row);
    let rows: Vec<_> = picture.lines().map(nest).collect();
    rows.join(between)
}

#[test]
fn a_size_of_five_bits_in_any_position_of_a_declaration() {
    for literal in &[
        "int a[10000] = {@};",
        "int a1 [10010] = {@};",
        "int a_[10000][5] = {@};",
        "int a[N + 5][10000][10000] = {@};",
        "int q[10000], a[5][5] = {@};",
        "int a[5][5] = {@}, q[11111];",
        "a := [10000][5]int{@}",
        "int a[2][2][2][2][2][2][2][2][10000] = {@};",
        "a := [10000][2][2][2][2][2][2][2][2]int{@}",
    ] {
        for nesting in &["@", "{@}", "[@]"] {
            for between in &[", ", ",\n"] {
                let input = literal.replace('@', &rows(nesting, between));
                assert_eq!(shortest(&input), JUDGE_OUTPUT, "{}", input);
            }
        }
    }
}

#[test]
fn a_size_in_brackets_beside_a_flat_list() {
    for literal in &[
        "solve((5,5), [@])",
        "solve([5,5], [@])",
        "solve((5,5), (@))",
        "solve([@], (5,5), n)",
    ] {
        let input = literal.replace('@', &rows("@", ",\n"));
        assert_eq!(shortest(&input), JUDGE_OUTPUT, "{}", input);
    }
}

#[test]
fn a_c_comment_after_a_row() {
    for between in &[
        " /* a row */, ",
        " /* a row */,\n",
        ", /* 起点（0，0） */\n",
    ] {
        let input = format!("int m[5][5] = {{{}}};", rows("{@}", between));
        assert_eq!(shortest(&input), JUDGE_OUTPUT, "{}", input);
    }
}

#[test]
fn a_pascal_comment_after_a_row() {
    for between in &[", {a row}\n", ", (* a row *)\n"] {
        let input = format!("const m: Grid = ({});", rows("(@)", between));
        assert_eq!(shortest(&input), JUDGE_OUTPUT, "{}", input);
    }
}

#[test]
fn brackets_within_a_row() {
    assert_eq!(shortest("1 3\n[0,0] [0]"), "(0, 0)\n(0, 1)\n(0, 2)\n");
}

#[test]
fn a_sized_maze_on_one_line() {
    for input in &["2 2\n[[0,0],[1,0]]", "2 2\nint m[10][10] = {{0,0},{1,0}};"] {
        assert_eq!(shortest(input), "(0, 0)\n(0, 1)\n(1, 1)\n");
    }
    assert_eq!(shortest("2 3\n.## ...\n2 1\n.."), "SEE\nS\n");
}

#[test]
fn a_size_with_as_many_bits_as_a_narrow_maze_has_columns() {
    let input = "2 3\nm = zeros(100); m = [[0,0,0],[1,1,0]]";
    assert_eq!(shortest(input), "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n");
}

#[test]
fn words_after_the_brackets_of_a_sized_row() {
    let input = "2 4\n[0,0,0,0], # a row\n[1,1,1,0]x,";
    assert_eq!(shortest(input), "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(1, 3)\n");
}

#[test]
fn a_size_in_ones_and_zeros_is_no_row() {
    let input = format!("10 100\n{}", format!("{}\n", ".".repeat(100)).repeat(10));
    assert_eq!(shortest(&input), "E".repeat(99) + &"S".repeat(9) + "\n");
}

#[test]
fn a_line_of_exactly_64_kib() {
    for end in &["", "\n", "\r\n"] {
        let input = format!("1 2\n.{}.{}", " ".repeat(65534), end);
        assert_eq!(shortest(&input), "E\n");
    }
}
