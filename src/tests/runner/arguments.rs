//! The command line of `run_samples.sh`: each slip is forgiven or named.

use super::harness::{checkout, run_in, runner};
use crate::shared::support::{inputs_in, outcome, project, Scratch};

/// A folder with the cases `cases/a` and `cases/b`, which `cat` passes.
fn with_cases() -> Scratch {
    let scratch = Scratch::new();
    for name in &["a.in", "a.out", "b.in", "b.out"] {
        scratch.write(&format!("cases/{}", name), &name[..1]);
    }
    scratch
}

#[test]
fn options_may_follow_a_case_until_two_dashes() {
    let scratch = with_cases();
    run_in(&scratch.0, &["cases/a", "-c", "cat", "cases/b"]).tally(2, 0);
    let late = run_in(&scratch.0, &["cases/a", "-csleep 30", "-t", "0.1"]);
    late.tally(0, 1).has("TLE  cases/a");
    let ended = run_in(&scratch.0, &["-ccat", "cases/a", "--", "-h"]);
    ended.tally(1, 1).has("FAIL -h");
}

#[test]
fn a_program_given_as_a_case_is_told_where_it_goes() {
    let scratch = with_cases();
    for name in &["mine", "mine.py", "a.in", "a.out", "kept", "kept.out"] {
        scratch.write(name, "text");
    }
    for program in &["./mine", "mine.py", "./a.out", "./kept"] {
        let report = run_in(&scratch.0, &["-c", "true", program]);
        report.tally(0, 1).has("after -c, in quotes");
    }
    let report = run_in(&scratch.0, &["-c", "true", "cases/a", "none.in"]);
    report.tally(0, 2).lacks("after -c");
}

#[test]
fn a_folder_runs_its_cases_and_an_empty_one_fails() {
    let scratch = with_cases();
    scratch.write("cases/notes.txt", "");
    scratch.write("empty/notes.txt", "");
    for folder in &["cases", "cases/"] {
        let report = run_in(&scratch.0, &["-c", "cat", folder]);
        report.tally(2, 0).has("AC   cases/b  ");
    }
    let report = run_in(&scratch.0, &["-c", "cat", "cases", "empty"]);
    report.tally(2, 1).has("FAIL empty  no .in file");
    report.lacks("after -c");
    let report = run_in(&scratch.0, &["-c", "true", "cases/a", "empty"]);
    report.tally(0, 2).has("FAIL empty  no .in file");
}

#[test]
fn a_folder_of_samples_is_named_as_printed_from_any_directory() {
    let elsewhere = Scratch::new();
    for &(folder, case) in &[
        ("hj43", "hj43/2x2"),
        ("hj43/", "hj43/2x2"),
        ("hj43-limits", "hj43-limits/1x1"),
    ] {
        let cases = inputs_in(&format!("samples/{}", folder)).len();
        let report = run_in(&elsewhere.0, &["-c", "true", folder]);
        report.tally(0, cases).has(&format!("WA   {}  ", case));
    }
    run_in(&elsewhere.0, &["all"]).tally(inputs_in("samples/all").len(), 0);
}

#[test]
fn names_are_found_in_a_checkout_whose_path_has_spaces() {
    let checkout = checkout();
    for case in &["a b", "my folder/a", "hj43-limits/1x1"] {
        checkout.write(&format!("samples/{}.in", case), "text");
        checkout.write(&format!("samples/{}.out", case), "text");
    }
    let run = |args: &[&str]| outcome(&mut runner(&checkout.0, args), "");
    let report = run(&["-ccat", "a b", "my folder"]);
    report
        .tally(2, 0)
        .has("AC   a b  ")
        .has("AC   my folder/a  ");
    let report = run(&["-ctrue", "hj43-limits"]);
    report.tally(0, 1).has("Passing HJ43");
}

#[test]
fn a_sample_hides_a_folder_of_its_name_in_the_current_directory() {
    let scratch = Scratch::new();
    scratch.write("one-cell/a.in", "mine");
    scratch.write("one-cell/a.out", "mine");
    let report = run_in(&scratch.0, &["-c", "cat", "one-cell"]);
    report.tally(0, 1).has("WA   one-cell  ");
}

#[test]
fn a_case_or_folder_in_the_current_directory_hides_a_folder_of_samples() {
    for case in &[
        ["hj43.in", "hj43.out"],
        ["hj43", "hj43.out"],
        ["hj43/a.in", "hj43/a.out"],
    ] {
        let scratch = Scratch::new();
        scratch.write(case[0], "mine");
        scratch.write(case[1], "mine");
        run_in(&scratch.0, &["-c", "cat", "hj43"]).tally(1, 0);
    }
}

#[test]
fn a_program_named_hj43_hides_no_samples_and_a_path_names_none() {
    let scratch = Scratch::new();
    scratch.write("hj43", "echo mine");
    let report = run_in(&scratch.0, &["-c", "bash hj43", "hj43"]);
    report.tally(0, inputs_in("samples/hj43").len());
    for name in &["./hj43", "/hj43", ""] {
        let report = run_in(&scratch.0, &["-c", "true", name]);
        report.tally(0, 1).has("no readable .in file");
    }
}

#[test]
fn both_files_of_a_case_run_it_once() {
    let files = [
        "-ccat",
        "cases/a.in",
        "cases/a.out",
        "cases/b.out",
        "cases/b.in",
    ];
    run_in(&with_cases().0, &files).tally(2, 0);
}

#[test]
fn a_stray_out_file_hides_no_sample() {
    let scratch = Scratch::new();
    scratch.write("5x5-statement.out", "my own output");
    run_in(&scratch.0, &["5x5-statement"]).tally(1, 0);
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
        report.tally(0, 1).has("> right$").has("wrong$");
        report.has("input:\n      wrong\n    first difference");
        assert_eq!(scratch.entries(), 2);
    }
}

#[test]
fn help_exits_0_and_misuse_exits_2_naming_the_option() {
    let help = run_in(&project(""), &["--help"]);
    assert_eq!(help.has("usage: run_samples.sh").code, 0);
    help.has("add hj43 hj43-limits");
    for misuse in "-x|--all|-t|-c|-c |-t 0|-t -1|-t 2s|-t 1.2.3".split('|') {
        let args: Vec<_> = misuse.split(' ').collect();
        let report = run_in(&project(""), &args);
        assert_eq!((report.code, &*report.stdout), (2, ""), "{}", misuse);
        assert!(report.stderr.lines().next().unwrap().contains(args[0]));
    }
}
