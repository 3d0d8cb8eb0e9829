//! Which lines of stderr `run_samples.sh` picks to show.

use super::harness::{assert_rows, crash_with, judge, judge_after};
use crate::shared::support::Outcome;

/// What a runtime prints above a trace, the trace's start, and a frame that a recursion repeats.
struct Trace {
    error: &'static str,
    start: &'static str,
    frame: &'static str,
}

/// The words of Java 17, Node 20 and Go 1.26. Go's overflow is abridged.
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
        error: "panic: runtime error: index out of range [50] with length 50\n",
        start: "goroutine 4 [running]:",
        frame: "main.dfs(0x0?)\n\t./mine.go:3 +0x58",
    },
    Trace {
        error: "runtime: goroutine stack exceeds 1000000000-byte limit\n\
            fatal error: stack overflow\n",
        start: "goroutine 1 gp=0x1f691c80a1e0 m=3 mp=0x1f691c843008 [running]:",
        frame: "main.dfs(0x0?)\n\t./mine.go:3 +0x86",
    },
];

/// From Java 17: a recursion that calls `String.format`, down to the last frame in the JDK.
const OVERFLOW_IN_THE_JDK: &str = r#"Exception in thread "main" java.lang.StackOverflowError
	at java.base/java.lang.StringUTF16.checkIndex(StringUTF16.java:1624)
	at java.base/java.lang.StringUTF16.charAt(StringUTF16.java:1421)
	at java.base/java.lang.StringUTF16$CharsSpliterator.tryAdvance(StringUTF16.java:1231)
	at java.base/java.util.stream.IntPipeline.forEachWithCancel(IntPipeline.java:163)
	at java.base/java.util.stream.AbstractPipeline.copyIntoWithCancel(AbstractPipeline.java:527)
	at java.base/java.util.stream.AbstractPipeline.copyInto(AbstractPipeline.java:513)
	at java.base/java.util.stream.AbstractPipeline.wrapAndCopyInto(AbstractPipeline.java:499)
	at java.base/java.util.stream.FindOps$FindOp.evaluateSequential(FindOps.java:150)
	at java.base/java.util.stream.AbstractPipeline.evaluate(AbstractPipeline.java:234)
	at java.base/java.util.stream.IntPipeline.findFirst(IntPipeline.java:552)
	at java.base/java.text.DecimalFormatSymbols.findNonFormatChar(DecimalFormatSymbols.java:844)
	at java.base/java.text.DecimalFormatSymbols.initialize(DecimalFormatSymbols.java:823)
	at java.base/java.text.DecimalFormatSymbols.<init>(DecimalFormatSymbols.java:115)
	at java.base/sun.util.locale.provider.DecimalFormatSymbolsProviderImpl.getInstance(DecimalFormatSymbolsProviderImpl.java:85)
	at java.base/java.text.DecimalFormatSymbols.getInstance(DecimalFormatSymbols.java:182)
	at java.base/java.util.Formatter.zero(Formatter.java:2450)
	at java.base/java.util.Formatter$FormatSpecifier.getZero(Formatter.java:4450)
	at java.base/java.util.Formatter$FormatSpecifier.localizedMagnitude(Formatter.java:4466)
	at java.base/java.util.Formatter$FormatSpecifier.print(Formatter.java:3276)
	at java.base/java.util.Formatter$FormatSpecifier.print(Formatter.java:3261)
	at java.base/java.util.Formatter$FormatSpecifier.printInteger(Formatter.java:2957)
	at java.base/java.util.Formatter$FormatSpecifier.print(Formatter.java:2918)
	at java.base/java.util.Formatter.format(Formatter.java:2689)
	at java.base/java.util.Formatter.format(Formatter.java:2625)
	at java.base/java.lang.String.format(String.java:4145)
"#;

/// From Java 17, by `printStackTrace`.
const CAUGHT_EXCEPTION: &str = "\
java.io.FileNotFoundException: input.txt (No such file or directory)
	at java.base/java.io.FileInputStream.open0(Native Method)
	at java.base/java.io.FileInputStream.open(FileInputStream.java:216)
	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:157)
	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:111)
	at Main.main(Main.java:3)
";

fn debug_lines(count: usize) -> String {
    (0..count).map(|n| format!("depth {}\n", n)).collect()
}

impl Trace {
    /// All of stderr, and the index of the line where the trace starts.
    fn after_debug_lines(&self) -> (String, usize) {
        let above = format!("{}{}\n", debug_lines(51), self.error);
        let frames = format!("{}\n", self.frame).repeat(50);
        let stderr = format!("{}{}\n{}", above, self.start, frames);
        (stderr, above.lines().count())
    }
}

/// The README's rule, asked of each line. `start` is the index of a report's or trace's first line.
fn promised_rows(stderr: &str, start: Option<usize>) -> String {
    let count = stderr.lines().count();
    let mut rows = Vec::new();
    for (n, line) in stderr.lines().enumerate() {
        let is_at_an_end = n < 20 || n + 10 >= count;
        let is_added = matches!(start, Some(start) if n + 30 >= start && n < start + 20);
        if is_at_an_end || is_added {
            rows.push(line);
        } else if rows.last() != Some(&"...") {
            rows.push("...");
        }
    }
    rows.join("\n")
}

fn assert_rule(stderr: &str, start: Option<usize>) -> Outcome {
    let report = crash_with(stderr);
    assert_rows(&report, "stderr:", &promised_rows(stderr, start));
    report
}

/// The two ends overlap at 29 lines, touch at 30, and leave out one line at 31.
#[test]
fn stderr_shows_its_first_twenty_lines_and_last_ten_and_none_twice() {
    for &count in &[1, 21, 29, 30, 31, 500] {
        assert_rule(debug_lines(count).trim_end(), None);
    }
}

/// The lines above say which cell crashed, or give an abort's reason.
#[test]
fn a_sanitizers_report_adds_its_first_twenty_lines_and_the_thirty_above() {
    for start in &[
        "==7==ERROR: AddressSanitizer: global-buffer-overflow",
        "==7==ERROR: AddressSanitizer failed to allocate",
        "AddressSanitizer:DEADLYSIGNAL",
        "a.cpp:3:5: runtime error: load of null pointer",
    ] {
        let stderr = format!("{0}{1}\n{0}", debug_lines(60), start);
        assert_rule(&stderr, Some(60));
    }
}

/// The added lines overlap the first 20 with 49 lines above the report, touch them with 50, and
/// leave out one line with 51. So they do the last 10 with 28, 29 and 30 lines below its start.
#[test]
fn parts_that_overlap_or_touch_are_one_and_any_gap_is_marked() {
    for &above in &[0, 3, 49, 50, 51] {
        for &below in &[0, 19, 28, 29, 30] {
            let stderr = debug_lines(above) + "AddressSanitizer\n" + &debug_lines(below);
            assert_rule(&stderr, Some(above));
        }
    }
}

/// This `grep` and this `cut` end a line at a NUL, as BusyBox's do.
#[test]
fn a_nul_above_a_report_or_on_its_line_moves_no_part() {
    let tools = r#"
        grep() {
            if [[ -f ${!#} ]]; then
                grep "${@:1:$#-1}" <"${!#}"
            else
                tr '\000' '\n' | command grep "$@"
            fi
        }
        cut() { tr '\000' '\n' | command cut "$@"; }
        export -f grep cut"#;
    let stderr = format!("a\0b\n{0}c\0d Sanitizer\0e\n{0}", debug_lines(60));
    let report = judge_after(tools, "cat >&2; false", &stderr, "");
    let rows = promised_rows(&stderr, Some(61)).replace('\0', "?");
    assert_rows(&report, "stderr:", &rows);
}

#[test]
fn a_stack_trace_adds_its_first_twenty_lines_and_the_thirty_above() {
    for trace in TRACES {
        let (stderr, start) = trace.after_debug_lines();
        assert_rule(&stderr, Some(start)).has("depth 50\n");
    }
}

/// Java exits 0 after an exception that was caught, or that ended another thread.
#[test]
fn a_stack_trace_shows_under_wa() {
    let (stderr, start) = TRACES[0].after_debug_lines();
    let report = judge(&["-c", "cat >&2"], &stderr, "a\n");
    let rows = promised_rows(&stderr, Some(start));
    assert_rows(report.has("WA   case  "), "stderr:", &rows);
}

#[test]
fn an_overflow_deep_in_a_library_shows_a_frame_of_the_solution() {
    let frame = "\tat Main.dfs(Main.java:2)\n";
    let stderr = OVERFLOW_IN_THE_JDK.to_string() + &frame.repeat(999);
    let report = assert_rule(&stderr, Some(1));
    report.has("StackOverflowError").has(frame);
}

#[test]
fn a_crash_shows_after_a_harmless_trace() {
    let visits: String = (0..20).map(|n| format!("visit {}\n", n)).collect();
    let crash = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: \
        Index 5 out of bounds for length 5\n\
        \tat Main.main(Main.java:5)\n";
    let report = assert_rule(&[CAUGHT_EXCEPTION, &visits, crash].concat(), Some(2));
    report.has("ArrayIndexOutOfBoundsException");
}

#[test]
fn only_the_earliest_report_or_trace_adds_lines() {
    let (frame, sanitizer) = (TRACES[0].start, "AddressSanitizer:DEADLYSIGNAL");
    for (first, second) in &[(frame, sanitizer), (sanitizer, frame)] {
        let stderr = format!("{0}{1}\n{0}{2}\n{0}", debug_lines(60), first, second);
        assert_rule(&stderr, Some(60));
    }
}

#[test]
fn neither_pythons_traceback_nor_a_debug_line_adds_lines() {
    let traceback = "Traceback (most recent call last):\n  \
        File \"/maze/mine.py\", line 4, in dfs\n    \
        seen[n] = 1\n\
        IndexError: list assignment index out of range\n";
    for text in &[
        traceback,
        "  at (1, 2)\n",
        "    at row:3 col:4\n",
        "  at cell.row:3 cell.col:4\n",
        "  at (row:3, col:4)\n",
        "  at 0.5 s (row:3, col:4)\n",
        "  at maze.cpp::dfs\n",
        "  in dfs (mine.js:2:59)\n",
        "at Main.dfs(Main.java:3)\n",
        "looking at Main.dfs(Main.java:3)\n",
        "Error: no route\n",
        "what():  runtime error: no route\n",
        "goroutine started\n",
        "in goroutine 1\n",
    ] {
        assert_rule(&(debug_lines(40) + text + &debug_lines(40)), None);
    }
}
