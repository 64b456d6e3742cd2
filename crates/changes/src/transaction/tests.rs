//! A kill is a transaction that stops between two steps and cleans nothing up.

use std::collections::BTreeMap;

use tempfile::TempDir;

use super::*;
use crate::Changes;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// Every file's text, every link's target and every folder, by relative path.
type Tree = BTreeMap<PathBuf, Option<String>>;

struct Scene {
    _scratch: TempDir,
    root: PathBuf,
    changes: Changes,
    set: ChangeSet,
    original: Tree,
}

impl Scene {
    /// A set that modifies, deletes, and creates a file two new folders down.
    fn new() -> Self {
        let scratch = TempDir::new().unwrap();
        let root = dunce::canonicalize(scratch.path()).unwrap().join("skill");
        fs::create_dir(&root).unwrap();
        fs::write(root.join("SKILL.md"), "old").unwrap();
        fs::write(root.join("gone.md"), "doomed").unwrap();
        let mut set = ChangeSet::new("edit", "Edit".into());
        set.write(&root, "SKILL.md", "new".into()).unwrap();
        set.delete(&root, "gone.md").unwrap();
        set.write(&root, "one/two/made.md", "made".into()).unwrap();
        let changes = Changes::new(&scratch.path().join("data"));
        Self { original: tree(&root), _scratch: scratch, root, changes, set }
    }

    /// A set that makes, moves and removes links, empties a folder and changes a mode.
    #[cfg(unix)]
    fn with_links() -> Self {
        let Self { mut set, root, changes, _scratch, .. } = Self::new();
        fs::create_dir_all(root.join("old/inner")).unwrap();
        fs::write(root.join("old/inner/only.md"), "only").unwrap();
        fs::write(root.join("run.sh"), "echo").unwrap();
        for link in ["moved", "old/removed"] {
            skillmark_platform::links::make(Path::new("first"), &root.join(link)).unwrap();
        }
        set.link(&root, "agent/made", Path::new("../one")).unwrap();
        set.link(&root, "moved", Path::new("second")).unwrap();
        set.unlink(&root, "old/removed").unwrap();
        set.delete(&root, "old/inner/only.md").unwrap();
        set.remove_emptied_folders(&root, "old/inner/only.md").unwrap();
        set.write_file(&root, "run.sh", b"echo".to_vec(), true).unwrap();
        Self { original: tree(&root), _scratch, root, changes, set }
    }

    /// The same, applied, with its undo as the set.
    fn about_to_undo(self) -> Self {
        self.changes.apply(&self.set, NOW).unwrap();
        let set = self.changes.plan_undo(None).unwrap().set;
        Self { original: tree(&self.root), set, ..self }
    }

    fn with_transaction<T>(&self, act: impl FnOnce(&Transaction) -> T) -> T {
        let journal = self.changes.recovered_journal().unwrap();
        act(&Transaction::prepare(&journal, &self.changes.store, &self.set, NOW).unwrap())
    }

    fn step_count(&self) -> usize {
        self.with_transaction(|transaction| transaction.steps().len())
    }

    fn kill_after(&self, count: usize) {
        self.with_transaction(|transaction| {
            transaction.steps()[..count].iter().for_each(|step| transaction.perform(step).unwrap());
        });
    }
}

fn tree(root: &Path) -> Tree {
    let mut found = Tree::new();
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let metadata = path.symlink_metadata().unwrap();
            let runs =
                skillmark_platform::modes::of(&metadata).is_some_and(|mode| mode & 0o100 != 0);
            let content = match fs::read_link(&path) {
                Ok(target) => Some(format!("-> {}", target.display())),
                Err(_) => fs::read_to_string(&path).ok().map(|it| if runs { it + "*" } else { it }),
            };
            found.insert(path.strip_prefix(root).unwrap().into(), content);
            folders.extend(metadata.is_dir().then_some(path));
        }
    }
    found
}

#[test]
fn a_kill_at_any_step_of_an_apply_or_an_undo_is_taken_back() {
    let scenes: &[fn() -> Scene] = &[
        Scene::new,
        || Scene::new().about_to_undo(),
        #[cfg(unix)]
        Scene::with_links,
        #[cfg(unix)]
        || Scene::with_links().about_to_undo(),
    ];
    for scene in scenes {
        for count in 0..scene().step_count() {
            let scene = scene();
            let history = scene.changes.history().unwrap();
            scene.kill_after(count);
            assert_eq!(scene.changes.history().unwrap(), history, "after {count} steps");
            assert_eq!(tree(&scene.root), scene.original, "after {count} steps");
        }
    }
}

#[test]
fn the_same_set_applies_after_a_kill_at_any_step() {
    let finished = Scene::new();
    let steps = finished.step_count();
    finished.kill_after(steps);
    assert_eq!(finished.changes.history().unwrap().operations.len(), 1);
    assert_ne!(tree(&finished.root), finished.original);

    for count in 0..steps {
        let scene = Scene::new();
        scene.kill_after(count);
        assert_eq!(scene.changes.apply(&scene.set, NOW).unwrap().id, 1);
        assert_eq!(tree(&scene.root), tree(&finished.root), "after {count} steps");
    }
}

#[test]
fn recovery_keeps_an_edit_made_after_a_kill_at_any_step() {
    for count in 0..Scene::new().step_count() {
        let mut scene = Scene::new();
        scene.kill_after(count);
        let edited = scene.root.join("SKILL.md");
        let was_swapped = fs::read_to_string(&edited).unwrap() == "new";
        fs::write(&edited, "mine").unwrap();

        let history = scene.changes.history().unwrap();
        scene.original.insert("SKILL.md".into(), Some("mine".into()));
        assert_eq!(tree(&scene.root), scene.original, "after {count} steps");
        assert_eq!(history.operations, []);
        if was_swapped {
            assert_eq!(history.problems[0].path, edited);
            assert!(history.problems[0].message.contains(&disk::sha256(b"old")));
        }
    }
}

#[test]
fn a_kill_during_recovery_is_recovered_from() {
    for restored in 0..3 {
        let scene = Scene::new();
        scene.kill_after(scene.step_count() - 1);
        let journal = Journal::lock(&scene.changes.journal_folder).unwrap();
        let entry = journal.pending().unwrap().unwrap();
        for file in &entry.files[..restored] {
            recovery::restore(&entry, file, &scene.changes.store).unwrap();
        }
        fs::write(entry.staging_path(&entry.files[restored].path), "half writt").unwrap();
        drop(journal);

        assert_eq!(scene.changes.history().unwrap().problems, []);
        assert_eq!(tree(&scene.root), scene.original);
    }
}

#[test]
fn an_edit_in_the_middle_of_an_apply_stops_it_and_stays() {
    let mut scene = Scene::new();
    let error = scene.with_transaction(|transaction| {
        let steps = transaction.steps();
        let last_swap = steps.iter().rposition(|step| matches!(step, Step::Swap(_))).unwrap();
        transaction.perform_all(&steps[..last_swap]).unwrap();
        fs::write(scene.root.join("one/two/made.md"), "mine").unwrap();
        transaction.perform_all(&steps[last_swap..]).unwrap_err()
    });

    assert!(matches!(error, Error::Changed { path } if path.ends_with("made.md")));
    scene.original.extend([("one".into(), None), ("one/two".into(), None)]);
    scene.original.insert("one/two/made.md".into(), Some("mine".into()));
    assert_eq!(tree(&scene.root), scene.original);
    assert_eq!(scene.changes.history().unwrap(), crate::History::default());
}
