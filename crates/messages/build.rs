fn main() {
    // Cargo learns of each embedded file, but not of a new one.
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "../../locales" } else { "build.rs" });
}
