//! Which files a program runs, as opposed to those that it or a model only reads.

use crate::page::{Page, PageKind, file_name, has_extension};
use crate::prose;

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

const SHELLS: &[&str] = &["sh", "bash", "zsh", "dash", "ksh", "fish"];

const SLASH_COMMENTS: &[&str] = &[
    "js", "mjs", "cjs", "ts", "mts", "cts", "jsx", "tsx", "jsonc", "json5", "php", "go", "rs",
    "swift", "java", "kt", "c", "cpp", "cs",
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

    pub fn is_shell(&self) -> bool {
        let first_line = &self.text[..self.text.floor_char_boundary(80)];
        let mut words = first_line.lines().next().unwrap_or_default().split([' ', '/']);
        has_extension(self.path, SHELLS)
            || self.text.starts_with("#!") && words.any(|word| SHELLS.contains(&word))
    }

    /// Whether `offset` is on a line that the file's own language skips. To a shell, `//` is a path.
    pub fn is_comment(&self, offset: usize) -> bool {
        const DEEPEST_INDENT: usize = 200;
        let line = self.line_span(offset);
        let opening =
            line.start..self.text.floor_char_boundary(line.end.min(line.start + DEEPEST_INDENT));
        let opening = self.text[opening].trim_start();
        let uses_slashes = has_extension(self.path, SLASH_COMMENTS)
            || self.text.starts_with("#!/usr/bin/env node");
        if uses_slashes {
            return opening.starts_with("//");
        }
        // Inside a string of several lines, a shell still expands `$(…)` behind a `#`.
        let expands = || self.text[prose::near(self.text, &line, &(offset..offset))].contains("$(");
        opening.starts_with('#') && !opening.starts_with("#!") && !(self.is_shell() && expands())
    }
}
