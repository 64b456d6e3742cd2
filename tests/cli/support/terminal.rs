//! A person at a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{Run, TestHome};

pub const APPROVER: &str = "Test approver";
/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: Vec<u8>,
    /// How much of the screen has been answered.
    seen: usize,
    home: String,
}

impl TestHome {
    /// So wide that no line is broken.
    pub fn terminal(&self, arguments: &[&str]) -> Terminal {
        self.terminal_of_width(400, arguments)
    }

    pub fn terminal_of_width(&self, cols: u16, arguments: &[&str]) -> Terminal {
        let pair = native_pty_system().openpty(PtySize { cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(self.launch.iter().map(Into::into).collect());
        command.args(arguments);
        command.cwd(&self.root);
        command.env_clear();
        command.env("NO_COLOR", "1");
        self.variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (keyboard, home) =
            (pair.master.take_writer().unwrap(), self.root.display().to_string());
        Terminal { child, master: pair.master, keyboard, output, screen: Vec::new(), seen: 0, home }
    }

    /// Approves with a key that has no passphrase, and returns what the terminal showed.
    pub fn approve(&self, skill: &str, golden: &str) -> Run {
        let has_key = self.path("data/keys/id_ed25519").exists();
        let mut terminal = self.terminal(&["approve", skill, golden, "--note", "As it should be"]);
        terminal.answer("your name", APPROVER);
        if !has_key {
            terminal.answer_secret("New passphrase", "");
        }
        terminal.finish().success()
    }
}

impl Terminal {
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        while !String::from_utf8_lossy(&self.screen[self.seen..]).contains(text) {
            assert!(self.read_more(), "it ended before {text:?}:\n{}", self.shown());
        }
        self.seen = self.screen.len();
    }

    /// For a list or a field that reads keys. What follows `text` on the screen stays unseen.
    #[track_caller]
    pub fn press_at(&mut self, text: &str, keys: &str) {
        let before = self.seen;
        self.wait_for(text);
        let mut places = self.screen[before..].windows(text.len());
        self.seen = before + places.position(|it| it == text.as_bytes()).unwrap() + text.len();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// As [`Self::finish`], for a program that takes the terminal over and must hand it back.
    #[track_caller]
    pub fn finish_restored(mut self) -> Run {
        while self.read_more() {}
        assert!(self.echoes(), "the terminal was left raw");
        let shown = self.shown();
        assert!(shown.rfind("\x1b[?25l") <= shown.rfind("\x1b[?25h"), "the cursor was left hidden");
        self.finish()
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.keyboard, "{line}").unwrap();
    }

    #[track_caller]
    pub fn answer(&mut self, question: &str, line: &str) {
        self.wait_for(question);
        self.type_line(line);
    }

    /// Types only once the program has turned the echo off.
    #[track_caller]
    pub fn answer_secret(&mut self, question: &str, secret: &str) {
        self.wait_for(question);
        let start = Instant::now();
        while self.echoes() {
            assert!(start.elapsed() < PATIENCE, "the echo stayed on");
            thread::sleep(Duration::from_millis(2));
        }
        self.type_line(secret);
    }

    /// A terminal shows both streams as one, here in `stdout`.
    pub fn finish(mut self) -> Run {
        while self.read_more() {}
        let code = self.child.wait().unwrap().exit_code() as i32;
        Run { code, stdout: self.shown(), stderr: String::new() }
    }

    fn echoes(&self) -> bool {
        self.master.get_termios().unwrap().local_flags.iter_names().any(|it| it.0 == "ECHO")
    }

    fn read_more(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(chunk) => self.screen.extend(chunk),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it waits for input:\n{}", self.shown()),
        }
        true
    }

    fn shown(&self) -> String {
        String::from_utf8_lossy(&self.screen).replace("\r\n", "\n").replace(&self.home, "~")
    }
}
