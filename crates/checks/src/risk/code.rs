//! Which files a program runs, as opposed to those that it or a model only reads.

use std::ops::Range;

use super::surroundings::is_comment;
use crate::page::{Page, PageKind, file_name, has_extension};

const LANGUAGES: &[&str] = &[
    "py",
    "sh",
    "bash",
    "zsh",
    "js",
    "mjs",
    "cjs",
    "ts",
    "ps1",
    "rb",
    "pl",
    "exe",
    "bat",
    "cmd",
    "mts",
    "cts",
    "jsx",
    "tsx",
    "fish",
    "psm1",
    "php",
    "lua",
    "r",
    "go",
    "rs",
    "swift",
    "java",
    "applescript",
    "vbs",
    "command",
    "ipynb",
];

/// Settings and recipes that are mostly commands.
const RECIPES: &[&str] = &[
    "package.json",
    "hooks.json",
    ".mcp.json",
    "settings.json",
    "makefile",
    "justfile",
    "dockerfile",
];

/// By its name alone. A `#!` line also makes a file a program.
pub fn is_program(path: &str) -> bool {
    let is_among_scripts = path.starts_with("scripts/") || path.starts_with("bin/");
    has_extension(path, LANGUAGES) || is_among_scripts && !file_name(path).contains('.')
}

impl Page<'_> {
    pub fn is_code(&self) -> bool {
        let is_recipe = || RECIPES.iter().any(|it| file_name(self.path).eq_ignore_ascii_case(it));
        self.kind == PageKind::Script
            && (self.text.starts_with("#!") || is_program(self.path) || is_recipe())
    }

    pub fn is_comment(&self, line: Range<usize>) -> bool {
        is_comment(&self.text[line])
    }
}
