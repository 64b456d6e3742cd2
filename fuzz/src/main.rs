//! One program for every target, as each would take long to link. `FUZZ_TARGET` picks one.
#![no_main]

mod targets;

use std::sync::LazyLock;

static CHECK: LazyLock<targets::Check> = LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let target = targets::ALL.into_iter().find(|(name, _)| *name == wanted);
    target.expect("FUZZ_TARGET names a folder in fuzz/inputs").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| CHECK(input));
