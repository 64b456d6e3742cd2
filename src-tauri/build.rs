use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=../ui/dist");
    if !Path::new("../ui/dist/index.html").exists() {
        println!(
            "cargo::error=The app embeds ui/dist, which is not built yet. \
             Run scripts/run, or `npm ci && npm run build` in ui/."
        );
        return;
    }
    tauri_build::build();
}
