// Including the program, instead of importing it, lets it keep every item private.
include!("../main.rs");

// Helpers, which hold no tests.
mod grid;
mod hj43_case;
mod hj43_student;
mod student;
mod support;
mod sweeper;

// Tests.
mod all_routes;
mod binary;
mod classic;
mod damage;
mod edits;
mod hj43;
mod hj43_limits;
mod refusals;
#[cfg(unix)]
mod runner;
#[cfg(unix)]
mod runner_arguments;
#[cfg(unix)]
mod runner_hints;
#[cfg(unix)]
mod runner_reports;
mod samples;
mod shortest;
mod spellings;
mod typing;
