//! `--json`: compact for a program, indented for a person.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use serde::Serialize;
use skillmark_app::Result;
use skillmark_messages::inert_json;

use super::finish;

const PIECE_BYTES: usize = 64 * 1024;
const PIECES_AHEAD: usize = 16;

/// A report runs to megabytes, so one thread makes it while another prints it.
pub fn print_json(value: &impl Serialize) -> Result<()> {
    let (sender, pieces) = sync_channel(PIECES_AHEAD);
    let for_person = io::stdout().is_terminal();
    let printer = thread::spawn(|| print_inertly(pieces));
    let made = make(value, for_person, BufWriter::with_capacity(PIECE_BYTES, Pieces(sender)));
    finish(printer.join().expect("printing does not panic").and(made))
}

fn make(value: &impl Serialize, for_person: bool, mut json: impl Write) -> io::Result<()> {
    if for_person {
        serde_json::to_writer_pretty(&mut json, value)?;
    } else {
        serde_json::to_writer(&mut json, value)?;
    }
    writeln!(json)?;
    json.flush()
}

/// JSON need not escape every character that acts on a terminal, and a pipe often ends in one.
fn print_inertly(pieces: Receiver<Vec<u8>>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    for piece in pieces {
        // Neither serde_json nor the buffer after it splits a character between two pieces.
        let json = str::from_utf8(&piece).map_err(io::Error::other)?;
        stdout.write_all(inert_json(json).as_bytes())?;
    }
    stdout.flush()
}

struct Pieces(SyncSender<Vec<u8>>);

impl Write for Pieces {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.0.send(piece.to_vec()).map_err(io::Error::other)?;
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
