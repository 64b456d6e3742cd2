//! Lines of any length, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

/// A longer line is a picture or a tool's output. It is passed over.
const LONGEST_LINE: usize = 4 * 1024 * 1024;
const BLOCK: usize = 256 * 1024;

pub(crate) struct Lines<R> {
    reader: BufReader<R>,
    /// What earlier blocks held of the current line, unless it is too long.
    begun: Vec<u8>,
    begun_length: usize,
    /// How many bytes the finished lines took.
    pub finished_bytes: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let reader = BufReader::with_capacity(BLOCK, reader);
        Self { reader, begun: Vec::new(), begun_length: 0, finished_bytes: 0 }
    }

    /// Reads one block and visits the lines that end in it. False at the end of the input.
    ///
    /// A last line without a line end is visited too, but is not finished: more may be written.
    pub fn next_block(&mut self, mut visit: impl FnMut(&[u8])) -> io::Result<bool> {
        let block = self.reader.fill_buf()?;
        if block.is_empty() {
            visit(&self.begun);
            return Ok(false);
        }
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', block) {
            let rest = &block[start..=end];
            let length = self.begun_length + rest.len();
            if self.begun_length == 0 {
                visit(rest);
            } else if length <= LONGEST_LINE {
                self.begun.extend_from_slice(rest);
                visit(&self.begun);
            }
            self.finished_bytes += length as u64;
            self.begun.clear();
            (self.begun_length, start) = (0, end + 1);
        }
        self.begun_length += block.len() - start;
        if self.begun_length <= LONGEST_LINE {
            self.begun.extend_from_slice(&block[start..]);
        } else {
            self.begun.clear();
        }
        let length = block.len();
        self.reader.consume(length);
        Ok(true)
    }
}
