//! The README's shell commands.

use crate::shared::support::README;

/// At a stock zsh's prompt, `#` starts no comment, so the words after it become arguments.
#[test]
fn no_sh_block_has_a_comment() {
    let blocks = README.split("```");
    let commands: String = blocks
        .filter_map(|block| block.strip_prefix("sh\n"))
        .collect();
    assert!(commands.contains("cargo test"), "no commands were found");
    for line in commands.lines() {
        assert!(!line.contains('#'), "a comment in an sh block: {}", line);
    }
}
