//! The README's shell commands.

use crate::shared::support::readme_code;

/// At a stock zsh's prompt, `#` starts no comment, so the words after it become arguments.
#[test]
fn no_sh_block_has_a_comment() {
    let commands = readme_code("sh");
    assert!(commands.contains("cargo test"), "no commands were found");
    for line in commands.lines() {
        assert!(!line.contains('#'), "a comment in an sh block: {}", line);
    }
}
