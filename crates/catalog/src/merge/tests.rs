use super::MergeConflictKind as Kind;
use super::MergeHunkChoice as Choice;
use super::MergeOutcome::{Conflict, Kept, Merged, Taken, Untouched};
use super::MergeResolution as Resolution;
use super::*;

fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|(path, text)| ((*path).to_owned(), TreeFile::plain(text))).collect()
}

fn one(bytes: impl AsRef<[u8]>) -> Tree {
    Tree::from([("a".to_owned(), TreeFile::plain(bytes))])
}

fn clean(base: &Tree, mine: &Tree, theirs: &Tree) -> Tree {
    let merge = merge(base, mine, theirs);
    assert_eq!(merge.conflicts, []);
    merge.resolve(&Resolutions::new()).unwrap().tree
}

fn decided(merge: &Merge, resolution: Resolution) -> Resolved {
    merge.resolve(&merge.all(&resolution)).unwrap()
}

fn hunk(base: &str, mine: &str, theirs: &str) -> MergePart {
    MergePart::Hunk { base: base.into(), mine: mine.into(), theirs: theirs.into() }
}

fn agreed(text: &str) -> MergePart {
    MergePart::Agreed { text: text.into() }
}

#[test]
fn each_file_goes_to_the_side_that_changed_it() {
    let old = "1\n2\n3\n";
    let base =
        ["both", "clash", "i-drop", "mine", "same", "theirs", "they-drop"].map(|it| (it, old));
    let (base, mut mine, mut theirs) = (tree(&base), tree(&base), tree(&base));
    mine.extend(tree(&[
        ("both", "I\n2\n3\n"),
        ("clash", "I\n"),
        ("mine", "I\n"),
        ("notes", "I\n"),
    ]));
    theirs.extend(tree(&[("both", "1\n2\nT\n"), ("clash", "T\n"), ("new", "T"), ("theirs", "T")]));
    mine.remove("i-drop");
    theirs.remove("they-drop");

    let merge = merge(&base, &mine, &theirs);
    let outcomes: Vec<_> = merge.files.iter().map(|it| (it.path.as_str(), it.outcome)).collect();
    let expected = [
        ("both", Merged),
        ("clash", Conflict),
        ("i-drop", Kept),
        ("mine", Kept),
        ("new", Taken),
        ("notes", Kept),
        ("same", Untouched),
        ("theirs", Taken),
        ("they-drop", Taken),
    ];
    assert_eq!(outcomes, expected);
    let resolved = merge.resolve(&Resolutions::new()).unwrap();
    assert_eq!(resolved.open, ["clash"]);
    let files = [
        ("both", "I\n2\nT\n"),
        ("clash", "I\n"),
        ("mine", "I\n"),
        ("new", "T"),
        ("notes", "I\n"),
        ("same", old),
        ("theirs", "T"),
    ];
    assert_eq!(resolved.tree, tree(&files));
}

#[test]
fn a_copy_merges_alike_however_it_was_saved_and_stays_saved_that_way() {
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| text.trim_end().into(),
        |text| text.replace('\n', "\r").into(),
        |text| {
            let text = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        },
    ];
    let (base, theirs) = (one("茶\n2\n3\n"), one("茶\n2\n3\nT\n"));
    for form in forms {
        assert_eq!(clean(&base, &one(form("I\n2\n3\n")), &theirs), one(form("I\n2\n3\nT\n")));
        assert_eq!(clean(&base, &one(form("茶\n2\n3\n")), &theirs), one(form("茶\n2\n3\nT\n")));
        assert_eq!(clean(&base, &one(form("茶\n2\n3\n")), &Tree::new()), Tree::new());

        let merge = merge(&base, &one(form("茶\n2\n3\nI\n")), &theirs);
        assert_eq!(merge.conflicts[0].parts, [agreed("茶\n2\n3\n"), hunk("", "I\n", "T\n")]);
        let both = Resolution::Hunks { choices: vec![Some(Choice::Both)] };
        assert_eq!(decided(&merge, both).tree, one(form("茶\n2\n3\nI\nT\n")));
    }
}

#[test]
fn the_source_may_change_the_line_ends_too() {
    let merged = clean(&one("1\r\n2\r\n3\r\n"), &one("I\r\n2\r\n3\r\n"), &one("1\n2\nT\n"));
    assert_eq!(merged, one("I\n2\nT\n"));
}

#[test]
fn stray_bytes_of_the_users_survive_and_those_of_a_source_are_not_guessed_at() {
    let merged = clean(&one("1\n2\n3\n"), &one(b"caf\xE9\n2\n3\n"), &one("1\n2\nT\n"));
    assert_eq!(merged, one(b"caf\xE9\n2\nT\n"));
    let merge = merge(&one(b"\xE9\n2\n3\n"), &one(b"\xE8\n2\n3\n"), &one(b"\xE9\n2\nT\n"));
    assert_eq!(merge.conflicts[0].kind, Kind::Binary);
}

#[test]
fn hunks_are_decided_one_by_one_and_clean_changes_stay_whatever_is_decided() {
    let merge = merge(
        &one("a\n-\nb\n--\nc\n---\nd\n"),
        &one("A1\n-\nB1\n--\nmine\n---\nd\n"),
        &one("A2\n-\nB2\n--\nc\n---\ntheirs\n"),
    );
    let rest = "--\nmine\n---\ntheirs\n";
    let parts =
        [hunk("a\n", "A1\n", "A2\n"), agreed("-\n"), hunk("b\n", "B1\n", "B2\n"), agreed(rest)];
    assert_eq!(merge.conflicts[0].parts, parts);

    let outcome = |resolution| {
        let Resolved { tree, open, discarded } = decided(&merge, resolution);
        (String::from_utf8(tree["a"].bytes.to_vec()).unwrap(), open.len(), discarded.len())
    };
    let hunks = |first, second| Resolution::Hunks { choices: vec![first, second] };
    let typed = Some(Choice::Text { text: "A3".into() });
    assert_eq!(outcome(Resolution::Mine), (format!("A1\n-\nB1\n{rest}"), 0, 0));
    assert_eq!(outcome(Resolution::Theirs), (format!("A2\n-\nB2\n{rest}"), 0, 1));
    assert_eq!(outcome(hunks(typed, Some(Choice::Theirs))), (format!("A3\n-\nB2\n{rest}"), 0, 1));
    assert_eq!(outcome(hunks(Some(Choice::Theirs), None)), (format!("A1\n-\nB1\n{rest}"), 1, 0));
    assert_eq!(outcome(Resolution::Text { text: "all new".into() }), ("all new".into(), 0, 0));
}

#[test]
fn a_decision_that_does_not_fit_is_an_error() {
    let merge = merge(&one("1\n"), &one("2\n"), &one("3\n"));
    let too_many = Resolution::Hunks { choices: vec![Some(Choice::Mine); 2] };
    let error = merge.resolve(&merge.all(&too_many)).unwrap_err();
    assert_eq!(error, ResolveError::DoesNotFit { path: "a".into() });
    let error = merge.resolve(&[("b".to_owned(), Resolution::Mine)].into()).unwrap_err();
    assert_eq!(error, ResolveError::NoSuchConflict { path: "b".into() });
}

#[test]
fn text_that_looks_like_conflict_markers_is_text() {
    let lesson = "<<<<<<< ours\nx\n=======\ny\n>>>>>>> theirs\nTitle\n====================\n";
    let side = |last: &str| one(format!("{lesson}{last}"));
    let merge = merge(&side("1\n"), &side("=======\n"), &side("|||||||\n"));
    assert_eq!(merge.conflicts[0].parts, [agreed(lesson), hunk("1\n", "=======\n", "|||||||\n")]);
}

#[test]
fn whole_file_conflicts_go_to_either_side() {
    let none = Tree::new;
    let cases = [
        (Kind::Binary, one("\x001"), one("\x002"), one("\x003"), 1),
        (Kind::DeletedByThem, one("1\n"), one("2\n"), none(), 1),
        (Kind::DeletedByMe, one("1\n"), none(), one("3\n"), 0),
        (Kind::AddedOnBoth, none(), one("x\n2\n"), one("x\n3\n"), 1),
        (Kind::FileAndFolder, none(), one("2\n"), tree(&[("a/b", "3"), ("a/c/d", "4")]), 1),
        (Kind::FileAndFolder, none(), tree(&[("a/b", "2")]), one("3\n"), 1),
        (Kind::FileAndFolder, one("1\n"), one("2\n"), tree(&[("a/b", "3")]), 1),
    ];
    for (kind, base, mine, theirs, discarded) in cases {
        let merge = merge(&base, &mine, &theirs);
        assert_eq!(merge.files, [MergeFile { path: "a".into(), outcome: Conflict }], "{kind:?}");
        assert_eq!(merge.conflicts[0].kind, kind);
        assert_eq!(decided(&merge, Resolution::Mine).tree, mine, "{kind:?}");
        let taken = decided(&merge, Resolution::Theirs);
        assert_eq!((taken.tree, taken.discarded.len()), (theirs, discarded), "{kind:?}");
    }
}

#[test]
fn an_untouched_file_may_become_a_folder() {
    let theirs = tree(&[("a/b", "2")]);
    assert_eq!(clean(&one("1"), &one("1"), &theirs), theirs);
}

#[test]
fn with_no_base_each_difference_is_a_hunk_of_its_own() {
    let merge = merge(&Tree::new(), &one("a\nI\nb\nc\n"), &one("a\nb\nc\nT\n"));
    let parts = [agreed("a\n"), hunk("", "I\n", ""), agreed("b\nc\n"), hunk("", "", "T\n")];
    assert_eq!(merge.conflicts[0].parts, parts);
    assert_eq!(clean(&Tree::new(), &one("a\r\n"), &one("a\n")), one("a\r\n"));
}

#[test]
fn the_execute_bit_merges_apart_from_the_content() {
    let runnable = |bytes: &str| {
        Tree::from([("a".to_owned(), TreeFile { is_executable: true, ..TreeFile::plain(bytes) })])
    };
    assert_eq!(clean(&one("\x001"), &runnable("\x001"), &one("\x002")), runnable("\x002"));
    assert_eq!(clean(&one("1"), &one("2"), &runnable("1")), runnable("2"));
    assert_eq!(clean(&runnable("1"), &runnable("2"), &one("1")), one("2"));
}

/// Every way for each side to keep, change, delete or add after each of three lines.
#[test]
fn no_line_that_either_side_wrote_goes_missing() {
    let side = |tag: &str, edits: usize| -> String {
        let line = |at: u32| match edits / 4usize.pow(at) % 4 {
            0 => format!("{at}\n"),
            1 => format!("{tag}{at}\n"),
            2 => String::new(),
            _ => format!("{at}\n{tag}{at}\n"),
        };
        (0..3).map(line).collect()
    };
    for (mine, theirs) in (0..64).flat_map(|mine| (0..64).map(move |theirs| (mine, theirs))) {
        let (mine, theirs) = (side("mine", mine), side("theirs", theirs));
        let merge = merge(&one(side("", 0)), &one(&mine), &one(&theirs));
        for (resolution, tag, wrote) in
            [(Resolution::Mine, "mine", &mine), (Resolution::Theirs, "theirs", &theirs)]
        {
            let merged = decided(&merge, resolution).tree["a"].bytes.to_vec();
            let own = |text: &str| -> Vec<String> {
                text.lines().filter(|line| line.starts_with(tag)).map(String::from).collect()
            };
            assert_eq!(own(str::from_utf8(&merged).unwrap()), own(wrote), "{mine:?} {theirs:?}");
        }
    }
}
