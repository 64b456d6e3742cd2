//! Starting a skill and its evidence, from nothing or from a past conversation.

mod init;
mod new;
mod session;
mod templates;
mod views;

pub use self::views::*;
