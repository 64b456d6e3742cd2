//! How much of a stranger's folder is read. What a limit leaves unread is always reported.

pub const KIB: u64 = 1024;
pub const MIB: u64 = 1024 * KIB;

pub const SKILL_MD_BYTES: u64 = 4 * MIB;
pub const FRONTMATTER_BYTES: u64 = 256 * KIB;
pub const FILES_IN_SKILL: usize = 20_000;
pub const TEXT_FILE_BYTES: u64 = 16 * MIB;
pub const TEXT_IN_SKILL_BYTES: u64 = 256 * MIB;
/// All the files of a skill that is copied, or of an archive that is unpacked.
pub const TREE_BYTES: u64 = 1024 * MIB;
/// Folders below a searched path.
pub const SEARCH_DEPTH: usize = 12;
/// Values in one YAML document, counted after aliases are expanded.
pub const YAML_NODES: usize = 200_000;
pub const YAML_DEPTH: usize = 64;
