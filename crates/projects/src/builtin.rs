//! The catalog that ships inside Skillmark: the top-level `catalog/` folder.

use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};
use skillmark_skill::names::{is_junk, is_tool_folder};
use skillmark_skill::tree::{Tree, TreeFile};

use crate::{catalog, content};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../catalog");

/// Every file, by its path in the catalog. Skills lie under `skills/shared/<id>/`.
pub fn files() -> &'static Tree {
    static FILES: LazyLock<Tree> = LazyLock::new(|| {
        let mut tree = Tree::new();
        gather(&EMBEDDED, &mut tree);
        tree
    });
    &FILES
}

pub fn version() -> String {
    catalog::version_of(files())
}

fn gather(folder: &Dir, tree: &mut Tree) {
    for entry in folder.entries() {
        let path = entry.path().to_string_lossy().replace('\\', "/");
        if path.split('/').any(|name| is_junk(name) || is_tool_folder(name)) {
            continue;
        }
        match entry {
            DirEntry::Dir(folder) => gather(folder, tree),
            DirEntry::File(file) => {
                // Embedding loses modes, and a Windows checkout never had them.
                let is_executable = file.contents().starts_with(b"#!");
                let file = TreeFile { is_executable, ..TreeFile::plain(file.contents()) };
                tree.insert(path.clone(), content::normalised(&path, &file));
            }
        }
    }
}
