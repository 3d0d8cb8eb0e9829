//! Which lines of stderr `run_samples.sh` picks to show.

use super::harness::{assert_rows, crash_with, judge_after, section};

/// Java names the cause first, and Python last.
#[test]
fn stderr_shows_its_first_twenty_lines_and_last_ten_and_none_twice() {
    for &count in &[1, 21, 30, 31, 500] {
        let mut lines: Vec<_> = (1..=count).map(|n| n.to_string()).collect();
        let report = crash_with(&lines.join("\n"));
        if count > 30 {
            lines.splice(20..count - 10, ["...".to_string()]);
        }
        assert_eq!(section(&report, "stderr:"), lines);
    }
}

/// The lines above say which cell crashed, or give an abort's reason.
#[test]
fn a_sanitizers_report_shows_its_first_twenty_lines_and_the_thirty_above() {
    for start in &[
        "==7==ERROR: AddressSanitizer: global-buffer-overflow",
        "AddressSanitizer:DEADLYSIGNAL",
        "a.cpp:3:5: runtime error: load of null pointer",
    ] {
        for &(above, length) in &[(0, 40), (3, 20), (30, 21), (31, 20), (45, 1)] {
            let mut lines: Vec<_> = (0..above).map(|n| format!("at\0{}", n)).collect();
            lines.push(start.to_string());
            lines.extend((1..length).map(|n| format!("#{} in AddressSanitizer: dfs", n)));
            let report = crash_with(&lines.join("\n"));
            if length > 20 {
                lines.splice(above + 20.., ["...".to_string()]);
            }
            if above > 30 {
                lines.splice(..above - 30, ["...".to_string()]);
            }
            let shown = section(report.tally(0, 1), "stderr:").join("\n");
            assert_eq!(shown, lines.join("\n").replace('\0', "?"));
        }
    }
}

/// This `cut` ends a line at a NUL, as BusyBox's does.
#[test]
fn a_sanitizers_report_may_follow_a_nul_on_its_line() {
    let cut = r#"cut() { tr '\000' '\n' | command cut "$@"; }; export -f cut"#;
    let report = judge_after(cut, "cat >&2; false", "a\nb\0c Sanitizer\nd\n", "");
    assert_rows(&report, "stderr:", "a\nb?c Sanitizer\nd");
}
