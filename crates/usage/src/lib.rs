//! How often each skill is used, counted from the transcripts that agents keep.
//!
//! A [`Ledger`] remembers how far it has read each transcript and the uses that it found there.
//! The words of a conversation are read when someone asks for them, and never stored.
//! `docs/usage.md` says what counts as a use and what is stored.

mod conversations;
mod dialects;
mod effort;
mod exchange;
mod ledger;
mod lines;
mod totals;
mod transcript;
mod update;

pub use conversations::Conversation;
pub use dialects::Dialect;
pub use effort::{Effort, Spend, Tokens, add_tokens};
pub use exchange::Exchange;
pub use ledger::{Error, Ledger};
pub use totals::{Count, Totals};
pub use update::{Reading, Source};

/// A short stand-in for something that must be recognised again but is not to be stored.
fn fingerprint<Part: AsRef<[u8]>>(parts: impl IntoIterator<Item = Part>) -> i64 {
    use sha2::{Digest, Sha256};
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_be_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..8].iter().fold(0, |number, &byte| number << 8 | i64::from(byte))
}
