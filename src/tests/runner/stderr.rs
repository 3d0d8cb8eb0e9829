//! Which lines of stderr `run_samples.sh` picks to show.

use super::harness::{assert_rows, crash_with, judge, judge_after, section};

/// A runtime's own words: what it prints above a trace, the trace's start, and a frame that a
/// recursion repeats.
struct Trace {
    error: &'static str,
    start: &'static str,
    frame: &'static str,
}

/// From Java 17, Node 20 and Go 1.26.
const TRACES: &[Trace] = &[
    Trace {
        error: "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: \
            Index 50 out of bounds for length 50",
        start: "\tat Main.dfs(Main.java:3)",
        frame: "\tat Main.dfs(Main.java:3)",
    },
    Trace {
        error: "Exception in thread \"main\" java.lang.StackOverflowError",
        start: "\tat java.base/sun.nio.cs.UTF_8$Encoder.encodeArrayLoop(UTF_8.java:456)",
        frame: "\tat Main.dfs(Main.java:3)",
    },
    Trace {
        error: "RangeError: Maximum call stack size exceeded",
        start: "    at console.value (node:internal/console/constructor:307:13)",
        frame: "    at dfs (/maze/mine.js:1:48)",
    },
    Trace {
        error: "TypeError: Cannot set properties of undefined (setting '0')",
        start: "    at file:///maze/mine.mjs:2:66",
        frame: "    at ModuleJob.run (node:internal/modules/esm/module_job:325:25)",
    },
    Trace {
        error: "panic: runtime error: index out of range [50] with length 50\n",
        start: "goroutine 1 [running]:",
        frame: "main.dfs(0x31)\n\t./mine.go:4 +0x9d",
    },
    Trace {
        error: "runtime: goroutine stack exceeds 1000000000-byte limit\n\
            fatal error: stack overflow\n",
        start: "goroutine 1 gp=0x1f691c80a1e0 m=3 mp=0x1f691c843008 [running]:",
        frame: "main.dfs(0x0?)\n\t./mine.go:3 +0x86",
    },
];

fn debug_lines(count: usize) -> String {
    (0..count).map(|n| format!("depth {}\n", n)).collect()
}

impl Trace {
    /// All of stderr, and the rows to be shown of it.
    fn after_debug_lines(&self) -> (String, String) {
        let above = format!("{}{}\n", debug_lines(51), self.error);
        let frames = format!("{}\n", self.frame).repeat(50);
        let trace = format!("{}\n{}", self.start, frames);
        let mut rows = vec!["..."];
        rows.extend(above.lines().skip(above.lines().count() - 30));
        rows.extend(trace.lines().take(20));
        rows.push("...");
        (format!("{}{}", above, trace), rows.join("\n"))
    }
}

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

#[test]
fn a_stack_trace_shows_its_first_twenty_lines_and_the_thirty_above() {
    for trace in TRACES {
        let (stderr, rows) = trace.after_debug_lines();
        let report = crash_with(&stderr);
        assert_rows(report.has("depth 50\n"), "stderr:", &rows);
    }
}

/// Java exits 0 after an exception that was caught, or that ended another thread.
#[test]
fn a_stack_trace_shows_under_wa() {
    let (stderr, rows) = TRACES[0].after_debug_lines();
    let report = judge(&["-c", "cat >&2"], &stderr, "a\n");
    assert_rows(report.has("WA   case  "), "stderr:", &rows);
}

#[test]
fn of_a_stack_trace_and_a_sanitizers_report_only_the_first_is_shown() {
    let (frame, sanitizer) = (TRACES[0].start, "AddressSanitizer:DEADLYSIGNAL");
    for (first, second) in &[(frame, sanitizer), (sanitizer, frame)] {
        let report = crash_with(&[first, &*debug_lines(60), second].join("\n"));
        let rows = format!("{}\n{}...", first, debug_lines(19));
        assert_rows(&report, "stderr:", &rows);
    }
}

#[test]
fn neither_pythons_traceback_nor_a_debug_line_is_taken_for_a_stack_trace() {
    let traceback = "Traceback (most recent call last):\n  \
        File \"/maze/mine.py\", line 4, in dfs\n    \
        seen[n] = 1\n\
        IndexError: list assignment index out of range\n";
    for text in &[
        traceback,
        "  at (1, 2)\n",
        "    at row:3 col:4\n",
        "  at cell.row:3 cell.col:4\n",
        "at Main.dfs(Main.java:3)\n",
        "looking at Main.dfs(Main.java:3)\n",
        "Error: no route\n",
        "goroutine started\n",
        "in goroutine 1\n",
    ] {
        let stderr = debug_lines(40) + text + &debug_lines(40);
        let mut rows: Vec<_> = stderr.lines().collect();
        rows.splice(20..rows.len() - 10, ["..."]);
        assert_eq!(section(&crash_with(&stderr), "stderr:"), rows, "{}", text);
    }
}
