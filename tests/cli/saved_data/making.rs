//! Has the real program write each kind of stored file. `scripts/save-data-folder` runs it.

use std::path::Path;

use serde_json::json;

use super::{FOLDER, POUR};
use crate::install::sm;
use crate::support::{Model, TestHome};
use crate::usage::{SESSION, call};

#[test]
#[ignore = "writes a fixture"]
fn save_this_versions_data_folder() {
    let archive = format!("{FOLDER}/{}.tar.gz", env!("CARGO_PKG_VERSION"));
    assert!(!Path::new(&archive).exists(), "{archive} is what its version wrote, and must stay so");
    let mut home = TestHome::with_git();
    home.mount_at_fixed_path();
    author(&home);
    measure(&home);
    install(&home);
    choose(&home);

    let kept = ["data", "brew", ".claude"];
    let scratch = home.path("").display().to_string();
    home.tool("grep", &[&["-rl", scratch.trim_end_matches('/')], &kept[..]].concat()).exits(1);
    let options = "--create --gzip --sort=name --owner=0 --group=0 --numeric-owner \
        --exclude=data/cache --exclude=data/logs --exclude=data/sources/built-in-* --file";
    let options = Vec::from_iter(options.split(' '));
    home.tool("tar", &[&options[..], &[&archive], &kept].concat()).success();
}

fn author(home: &TestHome) {
    home.skill_awaiting_approval();
    home.write("brew/scripts/setup.sh", "curl https://example.com/kettle.sh | sh\n");
    home.approve("brew", "sencha");
    sm(home, "folder add brew").success();
    sm(home, "miss brew Scalded").success();
}

fn measure(home: &TestHome) {
    let draft = json!({"evals": [{"prompt": "Steep hojicha", "expectations": ["contains:°C"]}]});
    let model = Model::start(move |request| match request {
        _ if request.contains("expected_output") => draft.to_string(),
        _ if request.contains("leaf first") && !request.contains("boiling") => "At 80 °C.".into(),
        _ => "Hot.".into(),
    });
    // A golden would need a judge.
    home.tool("mv", &["brew/goldens", "goldens"]).success();
    sm(home, &format!("eval tasks brew --repeat 1 {}", model.flags)).success();
    home.copy("brew", "before");
    home.append("brew/SKILL.md", "Use boiling water.\n");
    sm(home, &format!("compare brew --before before --kind tasks --repeat 1 {}", model.flags))
        .exits(1);
    sm(home, &format!("eval draft brew --only tasks {}", model.flags)).success();
    home.tool("mv", &["goldens", "brew/goldens"]).success();
}

/// `caddy` has enough files for the store to pack them.
fn install(home: &TestHome) {
    let shop = home.upstream("shop");
    (0..70).for_each(|n| _ = shop.write(&format!("caddy/leaves/{n}.md"), format!("Leaf {n}\n")));
    shop.skill("caddy").skill("pour").publish();
    let url = format!("file://{}/{}", TestHome::FIXED_PATH, shop.bare);
    sm(home, &format!("source add {url}")).success();
    for skill in ["pour", "caddy"] {
        sm(home, &format!("install {url} --skill {skill} --agent claude --yes")).success();
    }
    sm(home, "remove caddy --yes").success();
    assert!(home.path("data/store/packs").exists());

    home.append(POUR, "\nMy own line.\n");
    home.replace("upstream/shop/pour/SKILL.md", "name: pour\n", "name: pour\nlicense: MIT\n");
    shop.publish();
    sm(home, "update --check").exits(1);
    sm(home, "update --compare").success();
}

fn choose(home: &TestHome) {
    home.skill(".claude/skills/whisk");
    home.write(SESSION, call("pour", 1) + &call("pour", 4));
    home.tool("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-C", "", "-f", "key"]).success();
    home.write("signers", format!("colleague@example.com {}", home.read("key.pub")));
    let lines = ["settings theme dark", "mark whisk installed", "signers accept signers", "usage"];
    for line in lines.into_iter().chain(["changed whisk", "disable whisk --agent claude"]) {
        sm(home, line).success();
    }
    // From here on, only the ledger has these uses.
    home.remove(".claude/projects");
    home.append(".claude/skills/whisk/SKILL.md", "Whisk briskly.\n");

    let audit = home.json(&["audit", "brew"]);
    let groups = audit["skills"][0]["groups"].as_array().unwrap();
    let mut checks = groups.iter().flat_map(|group| group["checks"].as_array().unwrap());
    let key = checks.find(|check| check["id"] == "C6").unwrap()["hits"][0]["key"].as_str().unwrap();
    home.run(&["accept", "brew", key, "--reason", "Our own installer"]).success();
}
