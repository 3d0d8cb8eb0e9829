// Including the program, instead of importing it, lets it keep every item private.
include!("../main.rs");

mod all_routes;
mod binary;
mod classic;
mod damage;
mod edits;
mod grid;
mod refusals;
#[cfg(unix)]
mod runner;
#[cfg(unix)]
mod runner_arguments;
#[cfg(unix)]
mod runner_reports;
mod samples;
mod shortest;
mod spellings;
mod student;
mod support;
mod sweeper;
mod typing;
