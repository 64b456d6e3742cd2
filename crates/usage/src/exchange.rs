//! What a user asked and what the agent answered, read from a transcript one turn at a time.

use std::io::{self, Read};
use std::mem;
use std::ops::ControlFlow;

use crate::dialects::{Event, Listener};
use crate::lines::Lines;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Exchange {
    pub request: String,
    /// Empty if the agent said nothing.
    pub answer: String,
}

/// One request, with the last thing that the agent said before the next.
#[derive(Default)]
pub(crate) struct Turn {
    pub exchange: Exchange,
    /// The ids of the uses of skills in it.
    pub uses: Vec<i64>,
    is_command: bool,
}

impl Exchange {
    /// The first request and the last answer in a transcript of any agent.
    pub fn spanning(transcript: impl Read) -> io::Result<Option<Self>> {
        let mut whole: Option<Self> = None;
        each_turn(transcript, |Turn { exchange, is_command, .. }| {
            let is_answered = !exchange.answer.is_empty();
            match &mut whole {
                Some(whole) if is_answered => whole.answer = exchange.answer,
                // `/clear` and `/model` ask nothing of the model.
                None if !exchange.request.is_empty() && (is_answered || !is_command) => {
                    whole = Some(exchange);
                }
                _ => {}
            }
            ControlFlow::Continue(())
        })?;
        Ok(whole)
    }

    /// As [`Self::spanning`], for a `.jsonl.zst` file.
    pub fn spanning_compressed(transcript: impl Read) -> io::Result<Option<Self>> {
        Self::spanning(zstd::Decoder::new(transcript)?)
    }
}

pub(crate) fn each_turn(
    transcript: impl Read,
    mut visit: impl FnMut(Turn) -> ControlFlow<()>,
) -> io::Result<()> {
    let (mut lines, mut listener) = (Lines::new(transcript), Listener::default());
    let (mut turn, mut finished, mut is_streaming) = (Turn::default(), Vec::new(), false);
    loop {
        let has_more = lines.next_block(|line| {
            let was_streaming = mem::take(&mut is_streaming);
            for event in listener.events(line) {
                let is_command = matches!(event, Event::Command(_));
                match event {
                    Event::Request(request) | Event::Command(request) => {
                        let exchange = Exchange { request, answer: String::new() };
                        let next = Turn { exchange, uses: Vec::new(), is_command };
                        finished.push(mem::replace(&mut turn, next));
                    }
                    Event::Answer(answer) => turn.exchange.answer = answer,
                    Event::Fragment(piece) => {
                        let answer = &mut turn.exchange.answer;
                        answer
                            .replace_range(if was_streaming { answer.len() } else { 0 }.., &piece);
                        is_streaming = true;
                    }
                    Event::Used(id) => turn.uses.push(id),
                }
            }
        })?;
        finished.extend((!has_more).then(|| mem::take(&mut turn)));
        if finished.drain(..).try_for_each(&mut visit).is_break() || !has_more {
            return Ok(());
        }
    }
}
