//! The fuzzer's seeds, and each input that it has made a parser fail on.

#[path = "../../../../fuzz/src/targets/mod.rs"]
mod targets;

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

#[test]
fn every_kept_input_passes_its_check() {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/inputs");
    let mut failing = Vec::new();
    for (name, check) in targets::ALL {
        for file in fs::read_dir(inputs.join(name)).unwrap().map(|it| it.unwrap().path()) {
            let input = fs::read(&file).unwrap();
            failing.extend(catch_unwind(|| check(&input)).is_err().then_some(file));
        }
    }
    assert!(failing.is_empty(), "{failing:#?}");
}
