// A new test goes in the folder of what it tests: `program` for main.rs and the README's code,
// `runner` for run_samples.sh, and `cases` for the files in samples/. A helper goes in a file
// with no tests, beside those that use it, or in `shared` if several folders do.
// The README's `cargo test samples` and `cargo test hj43` pick tests by these modules' names.

// Including the program, instead of importing it, lets it keep every item private.
include!("../main.rs");

mod program {
    mod all_routes;
    mod binary;
    mod classic;
    mod commands;
    mod damage;
    mod edits;
    mod refusals;
    mod shortest;
    mod spellings;
    mod typing;
}

#[cfg(unix)]
mod runner {
    mod harness;

    mod arguments;
    mod endings;
    mod faults;
    mod hints;
    mod reports;
    mod stderr;
    mod verdicts;
}

mod cases {
    mod moves;
    mod rows;

    mod five_by_five {
        mod student;
        mod sweeper;

        mod samples;
    }

    mod hj43 {
        mod case;
        mod student;

        mod checks;
        mod limits;
        mod mistakes;
    }
}

mod shared {
    pub mod grid;
    pub mod oracles;
    pub mod support;
}
