//! File and folder names with a meaning.

pub const SKILL_MD: &str = "SKILL.md";
/// The user's own additions to an installed skill. No update changes it, and it is never sent.
pub const SKILL_LOCAL_MD: &str = "SKILL.local.md";
pub const EVALS: &str = "evals";
pub const GOLDENS: &str = "goldens";
pub const MISSES_MD: &str = "MISSES.md";
pub const PLUGIN_MANIFEST: &str = ".claude-plugin/plugin.json";
pub const MARKETPLACE_MANIFEST: &str = ".claude-plugin/marketplace.json";

/// A folder that a tool keeps for itself. It is never listed, searched, hashed or watched.
pub fn is_tool_folder(name: &str) -> bool {
    matches!(
        name,
        ".git"
            | ".hg"
            | ".svn"
            | ".jj"
            | "node_modules"
            | ".venv"
            | "venv"
            | "__pycache__"
            | "__pypackages__"
            | ".pytest_cache"
            | ".mypy_cache"
            | ".ruff_cache"
            | ".tox"
            | ".idea"
            | ".skillgauntlet"
    )
}

/// A file that a file manager or an open editor leaves behind.
pub fn is_junk(name: &str) -> bool {
    matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini" | ".directory" | "__MACOSX")
        || name.starts_with("._")
        || name.starts_with(".#")
        || name.starts_with(".skillmark-")
        || name.ends_with(":Zone.Identifier")
        || name.ends_with('~')
        || (name.starts_with('.') && [".swp", ".swo", ".swx"].iter().any(|end| name.ends_with(end)))
}

/// Whether a skill-relative path is proof about the skill, and so no part of what is measured.
pub fn is_evidence(path: &str) -> bool {
    path == MISSES_MD || matches!(path.split('/').next(), Some(EVALS | GOLDENS))
}

/// Whether a skill-relative path is a golden's approval, on any kind of file system.
pub fn is_approval(path: &str) -> bool {
    matches!(path.to_lowercase().split('/').collect::<Vec<_>>()[..], [GOLDENS, _, "approval.json"])
}

/// Whether a skill-relative path is part of the subject: what an agent is given in a measurement.
pub fn is_subject(path: &str) -> bool {
    !is_evidence(path) && !path.split('/').any(|name| is_tool_folder(name) || is_junk(name))
}
