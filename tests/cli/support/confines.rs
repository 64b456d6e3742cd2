//! Narrower worlds for the program to run in. The test itself stays outside.

use super::TestHome;
use super::home::PROGRAM;

impl TestHome {
    /// From now on a command is killed past a guard on memory and on processor time.
    pub fn cap(&mut self, mebibytes: u32) {
        let limits = format!("ulimit -d {} && ulimit -t 600 && exec \"$@\"", mebibytes * 1024);
        self.launch = ["/bin/sh", "-c", &limits, "sh", PROGRAM].map(Into::into).into();
        // Each thread's stack counts, and there is one for each core.
        self.set("RAYON_NUM_THREADS", "2");
    }
}

#[cfg(target_os = "linux")]
impl TestHome {
    /// Where [`Self::mount_at_fixed_path`] puts the home.
    pub const FIXED_PATH: &str = "/home/user";

    /// From now on commands find the home on a read-only mount, which binds root too.
    pub fn mount_read_only(&mut self) {
        let root = self.root.display().to_string();
        self.mount(&["--ro-bind", &root, &root, PROGRAM]);
    }

    /// From now on commands find the home at the same path on every machine.
    pub fn mount_at_fixed_path(&mut self) {
        let (root, home) = (self.root.display().to_string(), Self::FIXED_PATH);
        let mut options = vec!["--tmpfs", "/home", "--bind", &root, home, "--chdir", home];
        let moved = self.variables.iter().map(|(name, it)| (name.clone(), it.replace(&root, home)));
        let moved: Vec<_> = moved.collect();
        options.extend(moved.iter().flat_map(|(name, value)| ["--setenv", name, value]));
        options.extend(["--ro-bind", PROGRAM, "/home/skillmark", "/home/skillmark"]);
        self.mount(&options);
    }

    pub fn unmount(&mut self) {
        self.launch = vec![PROGRAM.into()];
    }

    fn mount(&mut self, options: &[&str]) {
        let launch = ["bwrap", "--dev-bind", "/", "/"].iter().chain(options);
        self.launch = launch.map(ToString::to_string).collect();
    }
}
