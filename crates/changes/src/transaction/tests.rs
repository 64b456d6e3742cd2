//! A kill is a transaction that stops between two steps and cleans nothing up.

use std::collections::BTreeMap;

use tempfile::TempDir;

use super::*;
use crate::Changes;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// Every file's text and every folder, by relative path.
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

    /// The same, applied, with its undo as the set.
    fn about_to_undo() -> Self {
        let scene = Self::new();
        scene.changes.apply(&scene.set, NOW).unwrap();
        let set = scene.changes.plan_undo(None).unwrap().set;
        Self { original: tree(&scene.root), set, ..scene }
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
            found.insert(path.strip_prefix(root).unwrap().into(), fs::read_to_string(&path).ok());
            folders.extend(path.is_dir().then_some(path));
        }
    }
    found
}

#[test]
fn a_kill_at_any_step_of_an_apply_or_an_undo_is_taken_back() {
    for scene in [Scene::new, Scene::about_to_undo] {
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
