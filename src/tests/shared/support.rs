//! Ways to run the program, and the files and randomness that tests need.

use std::panic::{catch_unwind, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, process, thread};

pub const README: &str = include_str!("../../../README.md");
pub const JUDGE_INPUT: &str = include_str!("../../../samples/5x5-statement.in");
pub const JUDGE_OUTPUT: &str = include_str!("../../../samples/5x5-statement.out");
pub const DRAWN_INPUT: &str = include_str!("../../../samples/drawn-statement.in");
pub const DRAWN_OUTPUT: &str = include_str!("../../../samples/drawn-statement.out");

/// The README's code blocks in one language, end to end.
pub fn readme_code(language: &str) -> String {
    let opening = format!("{}\n", language);
    let blocks = README.split("```");
    blocks
        .filter_map(|block| block.strip_prefix(&opening))
        .collect()
}

/// What the program printed, and its message if it refused the input.
pub fn run(input: impl AsRef<[u8]>, all: bool) -> (String, Option<String>) {
    let mut out = Vec::new();
    let error = crate::solve(input.as_ref(), all, &mut out).err();
    (text(&out), error.map(|error| error.to_string()))
}

fn accepted(input: &str, all: bool) -> String {
    let (out, error) = run(input, all);
    assert_eq!(error, None, "refused:\n{:.300}", input);
    out
}

pub fn shortest(input: &str) -> String {
    accepted(input, false)
}

pub fn listing(input: &str) -> String {
    accepted(input, true)
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn success(self) -> String {
        assert_eq!((self.code, &*self.stderr), (0, ""));
        self.stdout
    }
}

pub fn outcome(command: &mut process::Command, input: impl AsRef<[u8]>) -> Outcome {
    let scratch = Scratch::new();
    let input = fs::File::open(scratch.write("in", input)).unwrap();
    let done = command.stdin(input).output().unwrap();
    Outcome {
        code: done.status.code().unwrap(),
        stdout: text(&done.stdout),
        stderr: text(&done.stderr),
    }
}

/// A program built from one file, as a judge builds it.
pub struct Submission(Scratch);

impl Submission {
    pub fn new(source: &str) -> Submission {
        let scratch = Scratch::new();
        scratch.write("main.rs", source);
        let mut rustc = process::Command::new("rustc");
        outcome(rustc.arg("main.rs").current_dir(&scratch.0), "").success();
        Submission(scratch)
    }

    /// The source with `old`, which must stand in one place, changed to `new`.
    pub fn edited(source: &str, old: &str, new: &str) -> Submission {
        assert_eq!(source.matches(old).count(), 1, "{}", old);
        Submission::new(&source.replace(old, new))
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        let Submission(folder) = self;
        outcome(&mut process::Command::new(folder.0.join("main")), input)
    }
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// Fails a test that recurses deeply or hangs. The minute is no speed target: a search
/// that tries every walk through a large room would outlast any limit.
pub fn bounded(test: fn()) {
    let (done, wait) = mpsc::channel();
    let builder = thread::Builder::new().stack_size(1 << 20);
    let test_then_tell = move || {
        test();
        done.send(())
    };
    builder.spawn(test_then_tell).unwrap();
    wait.recv_timeout(Duration::from_secs(60)).unwrap();
}

/// The check must fail, with each of these parts in its message.
pub fn assert_panics_with<T>(parts: &[&str], check: impl FnOnce() -> T + UnwindSafe) {
    let cause = catch_unwind(check).err();
    let cause = cause.unwrap_or_else(|| panic!("passed, but should have said {:?}", parts));
    let message = cause.downcast::<String>().unwrap();
    for part in parts {
        assert!(message.contains(part), "no {:?} in {:?}", part, message);
    }
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The `.in` files of a folder of the project, in order.
pub fn inputs_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension() == Some("in".as_ref()));
    paths.sort();
    paths
}

/// The `.in` files of the samples that every correct 5x5 solution passes.
pub fn inputs_of_5x5() -> Vec<PathBuf> {
    let mut paths = inputs_in("samples");
    paths.retain(|path| {
        let name = path.file_name().unwrap();
        name.to_string_lossy().starts_with("5x5-")
    });
    paths
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {}", path.display(), error))
}

/// The `.out` beside an `.in` file, less the byte order mark that an editor may have added.
pub fn saved_answer(input: &Path) -> String {
    let saved = read(&input.with_extension("out"));
    saved.trim_start_matches('\u{feff}').to_string()
}

/// A temporary folder. Its name has spaces, so every test that uses one tries such a path.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let path = env::temp_dir().join(format!("maze test {} {}", process::id(), number));
        fs::create_dir(&path).unwrap();
        Scratch(path)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn entries(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A linear congruential generator: the same seed gives the same cases everywhere.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}
