//! Ways to start `run_samples.sh`, and to assert what it printed.

use crate::shared::support::{outcome, project, Outcome, Scratch};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// No report may flood a terminal. It has each of these parts once at most, in so many lines:
/// the titles, the text that is shown, and the `...` that marks a cut.
const PARTS: &[(&str, usize)] = &[
    ("    input:\n", 1 + 11 + 1),
    ("    The .in has", 2),
    ("\n    output", 1 + 6 + 1),
    ("    first difference", 2 + 25 + 1),
    ("    stderr:\n", 1 + 80 + 2),
    ("    Buffered output", 1),
    ("    In C or C++", 1),
    ("    For a checklist", 1),
];

/// Bash with the default INT. A background job inherits it ignored, which no script can undo.
pub fn bash() -> Command {
    extern "C" {
        fn signal(number: i32, handler: usize) -> usize;
    }
    const SIGINT: i32 = 2;
    const SIG_DFL: usize = 0;
    let mut bash = Command::new("bash");
    // Safety: `signal` is one of the calls that POSIX allows between a fork and an exec.
    unsafe {
        bash.pre_exec(|| {
            signal(SIGINT, SIG_DFL);
            Ok(())
        });
    }
    bash
}

/// The runner in `root`, with a limit that a busy machine meets; a later `-t` overrides it.
/// Solutions inherit its stdout as descriptor 3, so a test that reads to the end waits
/// for every process, and hears from any that survives.
pub fn runner(root: &Path, args: &[&str]) -> Command {
    let mut command = bash();
    command.arg("-c").arg(r#"exec bash "$@" 3>&1"#).arg("bash");
    command.arg(root.join("run_samples.sh")).arg("-t60");
    command.args(args).env_remove("NO_COLOR");
    command
}

/// The runner, working in `folder`, with a bash function in place of the tool that it names.
/// It has a process group of its own, as in a terminal.
pub fn runner_with(tool: &str, body: &str, folder: &Path) -> Command {
    let script = format!(
        r#"{0}() {{ {1}; }}; export -f {0}; set -m; bash "$@" & set +m; wait $!"#,
        tool, body
    );
    let mut bash = bash();
    bash.args(["-c", &script, "bash"])
        .arg(project("run_samples.sh"));
    bash.current_dir(folder).env("TMPDIR", folder);
    bash
}

/// Judges `cat` on one case many times. `fault` runs just before a call of `tool`, one call
/// later each time. Returns the runs that met it, and then the run that had no call left.
pub fn at_each_call(
    tool: &str,
    fault: &str,
    input: &[u8],
    expected: &[u8],
) -> (Vec<Outcome>, Outcome) {
    let body = format!(
        r#"echo >>calls; [[ $(grep -c '' calls) != "$CALL" ]] || {{ : >met; {}; }}
        command {} "$@""#,
        fault, tool
    );
    let mut reports = Vec::new();
    loop {
        let scratch = Scratch::new();
        scratch.write("case.in", input);
        scratch.write("case.out", expected);
        let mut bash = runner_with(tool, &body, &scratch.0);
        bash.args(["-t60", "-ccat", "case"]);
        let report = outcome(bash.env("CALL", (reports.len() + 1).to_string()), "");
        if !scratch.0.join("met").exists() {
            assert!(!reports.is_empty(), "the runner never called {}", tool);
            return (reports, report);
        }
        reports.push(report);
    }
}

/// A copy of the runner, with no program and no samples yet.
pub fn checkout() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("run_samples.sh", include_str!("../../../run_samples.sh"));
    scratch
}

pub fn run_in(folder: &Path, args: &[&str]) -> Outcome {
    let mut command = runner(&project(""), args);
    outcome(command.current_dir(folder).env("TMPDIR", folder), "")
}

/// Judges one case, named `case`.
pub fn judge(args: &[&str], input: &str, expected: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("case.in", input);
    scratch.write("case.out", expected);
    run_in(&scratch.0, &[args, &["case"]].concat())
}

/// Judges one case, from a shell that has first run `setup`.
pub fn judge_after(setup: &str, command: &str, input: &str, expected: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("case.in", input);
    scratch.write("case.out", expected);
    let script = format!(r#"{}; exec bash "$0" -t60 -c "$1" case"#, setup);
    let mut bash = bash();
    bash.args(["-c", &script]).arg(project("run_samples.sh"));
    outcome(bash.arg(command).current_dir(&scratch.0), "")
}

/// Judges a solution that runs `command` and then hangs. This `sleep` ends the time limit only then.
pub fn judge_until_late(command: &str) -> Outcome {
    let sleep = "sleep() { until [[ -e hung ]]; do command sleep 0.1; done; }; export -f sleep";
    let command = format!("{}; touch hung; command sleep 30", command);
    judge_after(sleep, &command, "", "")
}

pub fn judge_output(output: &str, expected: &str) -> Outcome {
    judge(&["-c", "cat"], output, expected)
}

/// `command`, with a `yes` that ends just past the cap, so that a broken cap cannot fill the disk.
pub fn with_finite_yes(command: &str) -> String {
    let yes = "yes() { command yes | head -c $((301 * 1024 * 1024)); }";
    format!("{}; {}", yes, command)
}

/// The lines under `title`, less their indent.
pub fn section<'a>(report: &'a Outcome, title: &str) -> Vec<&'a str> {
    let lines = report.stdout.split(title).nth(1).expect(title).lines();
    let indented = lines.skip(1).take_while(|line| line.starts_with("      "));
    indented.map(|line| &line[6..]).collect()
}

pub fn crash_with(stderr: &str) -> Outcome {
    judge(&["-c", "cat >&2; false"], stderr, "")
}

pub fn assert_rows(report: &Outcome, title: &str, rows: &str) {
    let rows: Vec<_> = rows.lines().collect();
    assert_eq!(section(report.tally(0, 1), title), rows, "{}", title);
}

impl Outcome {
    pub fn has(&self, part: &str) -> &Outcome {
        assert!(self.stdout.contains(part), "no {:?} in {:?}", part, self);
        self
    }

    pub fn lacks(&self, part: &str) -> &Outcome {
        assert!(!self.stdout.contains(part), "{:?} in {:?}", part, self);
        self
    }

    pub fn tally(&self, passed: usize, failed: usize) -> &Outcome {
        let code = if passed > 0 && failed == 0 { 0 } else { 1 };
        assert_eq!((self.code, &*self.stderr), (code, ""), "{:?}", self);
        let parts = PARTS
            .iter()
            .filter(|(title, _)| self.stdout.contains(title));
        let details: usize = parts.map(|(_, lines)| lines).sum();
        let most = passed + failed + details + 2; // The tally, and a remark above it.
        let lines = self.stdout.lines().count();
        assert!(lines <= most, "over {} lines in {:?}", most, self);
        self.has(&format!("{} passed, {} failed\n", passed, failed))
    }
}
