//! Changes to single keys of a settings file.

use serde_json::{Value, json};
use skillmark_changes::{Error, Key};

use super::*;

type Wanted = (Key, Option<Value>);

impl Scratch {
    fn put(&self, name: &str, text: &str) {
        fs::write(self.skill.join(name), text).unwrap();
    }

    fn set_keys(&self, name: &str, wanted: &[Wanted]) -> Result<String> {
        let mut set = empty_set();
        set.set_keys(&self.skill, &self.skill.join(name), wanted)?;
        self.changes.apply(&set, NOW)?;
        Ok(self.read(name).unwrap())
    }
}

fn off(name: &str) -> Wanted {
    (Key::field(&["overrides", name]), Some(json!("off")))
}

fn rule(path: &str, enabled: Option<bool>) -> Wanted {
    let key = Key::item(&["skills", "config"], json!({ "path": path }));
    (key, enabled.map(|enabled| json!({ "path": path, "enabled": enabled })))
}

/// The same text as different editors save it.
fn spellings(text: &str) -> [String; 5] {
    let crlf = text.replace('\n', "\r\n");
    let tabs = text.replace("  ", "\t");
    [text.into(), format!("\u{feff}{crlf}"), crlf, tabs, text.trim_end().into()]
}

/// Sets `wanted`, has someone else edit the file, and undoes: only their edit may remain.
#[track_caller]
fn check(name: &str, before: &str, wanted: &[Wanted], after: &str) {
    let theirs = |text: &str| text.replace("dark", "light");
    for (before, after) in spellings(before).iter().zip(spellings(after)) {
        let scratch = Scratch::new();
        scratch.put(name, before);
        assert_eq!(scratch.set_keys(name, wanted).unwrap(), after);
        assert_ne!(theirs(&after), after);
        scratch.put(name, &theirs(&after));
        scratch.undo(None).unwrap();
        assert_eq!(scratch.read(name).unwrap(), theirs(before));
    }
}

#[test]
fn json_keeps_comments_order_numbers_and_escapes() {
    check(
        "s.json",
        "// Mine\n{\n  \"z\": 1.50, // why\n  \"overrides\": {\n    \"a\": \"on\" /* kept */\n  },\n  \"theme\": \"dark \\u00e9\",\n}\n",
        &[off("a")],
        "// Mine\n{\n  \"z\": 1.50, // why\n  \"overrides\": {\n    \"a\": \"off\" /* kept */\n  },\n  \"theme\": \"dark \\u00e9\",\n}\n",
    );
}

#[test]
fn a_json_table_that_was_made_for_the_key_goes_with_it() {
    check(
        "s.json",
        "{\n  \"theme\": \"dark\" // mine\n}\n",
        &[off("a.b")],
        "{\n  \"theme\": \"dark\", // mine\n  \"overrides\": {\n    \"a.b\": \"off\"\n  }\n}\n",
    );
}

#[test]
fn a_file_on_one_line_stays_on_one_line() {
    check(
        "s.json",
        "{\"theme\":\"dark\"}\n",
        &[off("a")],
        "{\"theme\":\"dark\",\"overrides\":{\"a\":\"off\"}}\n",
    );
    check(
        "s.json",
        "{ \"overrides\": { \"b\": 1 }, \"theme\": \"dark\" }\n",
        &[off("a")],
        "{ \"overrides\": { \"b\": 1, \"a\": \"off\" }, \"theme\": \"dark\" }\n",
    );
}

#[test]
fn a_json_key_comes_and_goes_wherever_comments_and_commas_stand() {
    let gaps = ["", " ", "\n  ", " /* a, */ ", " // b,\n", "\n  // c\n  ", "\n/* d\n */"];
    let comments = |text: &str| ["a,", "b,", "// c", "d\n"].map(|it| text.matches(it).count());
    let scratch = Scratch::new();
    let edited = |text: &str, wanted: Wanted| {
        scratch.put("s.json", text);
        let edited = empty_set().set_keys(&scratch.skill, &scratch.skill.join("s.json"), &[wanted]);
        let after = edited.unwrap_or_else(|error| panic!("{text}\n{error}")).unwrap().after;
        assert_eq!(comments(&after), comments(text), "{text}\n{after}");
        jsonc_parser::parse_to_serde_value::<Value>(&after, &Default::default()).unwrap()
    };
    for choice in 0..gaps.len().pow(4) * 2 {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|place| gaps[choice / 2 / gaps.len().pow(place) % gaps.len()]);
        let comma = [",", ""][choice % 2];
        let text = format!("{{{a}\"x\": 1{b},{c}\"y\": 2{comma}{d}}}");
        assert_eq!(edited(&text, (Key::field(&["x"]), None)), json!({"y": 2}));
        assert_eq!(edited(&text, (Key::field(&["y"]), None)), json!({"x": 1}));
        assert_eq!(edited(&text, off("z")), json!({"x": 1, "y": 2, "overrides": {"z": "off"}}));
    }
}

#[test]
fn an_item_joins_a_json_list() {
    check(
        "s.json",
        "{\n  \"off\": [\"x\"],\n  \"theme\": \"dark\"\n}\n",
        &[(Key::item(&["off"], json!("a")), Some(json!("a")))],
        "{\n  \"off\": [\"x\", \"a\"],\n  \"theme\": \"dark\"\n}\n",
    );
}

#[test]
fn a_toml_rule_goes_after_everything_else() {
    let before = "# Mine\ntheme   = 'dark' # why\n\n[mcp.x]\n  args = [ 1,2 ]\n# The end\n";
    let after = format!("{before}\n[[skills.config]]\npath = \"/a\"\nenabled = false\n");
    check("c.toml", before, &[rule("/a", Some(false))], &after);
}

#[test]
fn a_toml_rule_is_changed_where_it_stands() {
    for before in [
        "theme = 'dark'\n[[skills.config]] # a\nenabled = true  # b\npath = '/a'\n[other]\n",
        "theme = 'dark'\nskills.config = [ { path = '/a', enabled = true } ]\n",
    ] {
        check("c.toml", before, &[rule("/a", Some(false))], &before.replace("true", "false"));
    }
}

#[test]
fn removing_a_key_keeps_the_comments_around_it() {
    let scratch = Scratch::new();
    scratch.put(
        "c.toml",
        "# above\n[[skills.config]] # header\n# inside\npath = '/a' # beside\n[other]\n",
    );
    let after = scratch.set_keys("c.toml", &[rule("/a", None)]).unwrap();
    assert_eq!(after, "# above\n# header\n# inside\n# beside\n[other]\n");

    scratch.put("c.toml", "skills.config = [\n  {path = '/b'}, # b\n  {path = '/a'},\n]\n");
    let after = scratch.set_keys("c.toml", &[rule("/a", None)]).unwrap();
    assert_eq!(after, "skills.config = [\n  {path = '/b'}, # b\n]\n");

    scratch.put("s.json", "{\n  // above\n  \"a\": 1, // beside\n  \"b\": 2\n}\n");
    let after = scratch.set_keys("s.json", &[(Key::field(&["a"]), None)]).unwrap();
    assert_eq!(after, "{\n  // above\n  // beside\n  \"b\": 2\n}\n");
}

#[test]
fn uneven_line_ends_and_closing_blanks_come_back() {
    for (name, before, wanted) in [
        ("s.json", "{\r\n  \"b\": 1,\r\n  \"theme\": \"dark\"\n}\r\n", off("a")),
        ("c.toml", "theme = 'dark'\n\n\n", rule("/a", Some(false))),
        ("c.toml", "theme = 'dark'\r\n\n  # The end  \n\n", rule("/a", Some(false))),
    ] {
        let scratch = Scratch::new();
        scratch.put(name, before);
        scratch.put(name, &scratch.set_keys(name, &[wanted]).unwrap().replace("dark", "light"));
        scratch.undo(None).unwrap();
        assert_eq!(scratch.read(name).unwrap(), before.replace("dark", "light"));
    }
}

#[test]
fn a_file_that_was_made_is_deleted_unless_it_has_gained_something() {
    let scratch = Scratch::new();
    scratch.set_keys("new/s.json", &[off("a")]).unwrap();
    scratch.undo(None).unwrap();
    assert_eq!(names(&scratch.skill), ["SKILL.md"]);

    scratch.set_keys("s.json", &[off("a")]).unwrap();
    scratch.put("s.json", r#"{"overrides": {"a": "off", "b": "off"}}"#);
    scratch.undo(None).unwrap();
    assert_eq!(scratch.read("s.json").unwrap(), r#"{"overrides": {"b": "off"}}"#);
}

#[test]
fn changes_to_one_file_are_undone_in_any_order() {
    let scratch = Scratch::new();
    scratch.put("c.toml", "x = 1\n");
    for path in ["/a", "/b"] {
        scratch.set_keys("c.toml", &[rule(path, Some(false))]).unwrap();
    }
    scratch.undo(Some(1)).unwrap();
    let only_b = "x = 1\n\n[[skills.config]]\npath = \"/b\"\nenabled = false\n";
    assert_eq!(scratch.read("c.toml").unwrap(), only_b);
    scratch.undo(Some(2)).unwrap();
    assert_eq!(scratch.read("c.toml").unwrap(), "x = 1\n");
}

#[test]
fn undo_stops_at_a_key_that_was_changed_since() {
    let scratch = Scratch::new();
    let edited =
        scratch.set_keys("s.json", &[off("a"), off("b")]).unwrap().replacen("off", "on", 1);
    scratch.put("s.json", &edited);
    let error = scratch.undo(None).unwrap_err();
    assert!(matches!(&error, Error::KeyEditedSince { key, .. } if key == "overrides.a"), "{error}");
    assert_eq!(scratch.read("s.json").unwrap(), edited);
}

#[test]
fn a_key_that_was_put_back_by_hand_does_not_hold_undo_up() {
    let scratch = Scratch::new();
    scratch.set_keys("s.json", &[off("a")]).unwrap();
    scratch.put("s.json", "{ }");
    scratch.undo(None).unwrap();
    assert_eq!(scratch.read("s.json").unwrap(), "{ }");
    assert!(matches!(scratch.undo(None), Err(Error::NothingToUndo)));
}

#[test]
fn a_file_that_is_not_understood_is_left_alone() {
    for (name, text, cause) in [
        ("s.json", "{\n  \"a\": 1\n  \"b\": 2\n}", "line 2"),
        ("s.json", "{\n\n  'a': 1}", "line 3"),
        ("s.json", "[]", "JSON object"),
        ("s.json", r#"{"overrides": ["a"]}"#, "overrides.a"),
        ("c.toml", "a = 1\nb = \n", "line 2"),
        ("c.toml", "overrides = 3\n", "overrides.a"),
    ] {
        let scratch = Scratch::new();
        scratch.put(name, text);
        let error = scratch.set_keys(name, &[off("a")]).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(cause), "{error}");
        assert_eq!(scratch.read(name).unwrap(), text);
    }
}

#[test]
fn undo_leaves_a_file_that_has_since_been_broken() {
    let scratch = Scratch::new();
    let broken = scratch.set_keys("s.json", &[off("a")]).unwrap() + "}";
    scratch.put("s.json", &broken);
    assert!(matches!(scratch.undo(None), Err(Error::NotUnderstood { .. })));
    assert_eq!(scratch.read("s.json").unwrap(), broken);
}

#[test]
fn the_journal_holds_the_key_and_nothing_else_of_the_file() {
    let scratch = Scratch::new();
    scratch.put("s.json", r#"{"token": "hunter2"}"#);
    scratch.set_keys("s.json", &[off("a")]).unwrap();
    let text = fs::read_to_string(scratch.data.join("journal/000001.json")).unwrap();
    assert!(!text.contains("hunter2"));
    let entry: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(entry["format"], 2);
    let key = json!({"field": {"path": ["overrides", "a"]}});
    let change = json!({"key": key, "before": null, "after": "off", "new_parents": 1});
    assert_eq!(entry["files"][0]["keys"]["changes"], json!([change]));
}
