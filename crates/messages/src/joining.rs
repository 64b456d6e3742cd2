//! Putting pieces of text together as the language does.

use std::borrow::Borrow;

use crate::tr;

/// In place of `join`, where a person reads the result.
pub trait Join {
    /// `a, b, c`
    fn join_items(&self) -> String;
    /// `a; b; c`, for items that may hold commas.
    fn join_clauses(&self) -> String;
    fn join_sentences(&self) -> String;
}

impl<T: Borrow<str>> Join for [T] {
    fn join_items(&self) -> String {
        self.join(&tr!("between-items"))
    }

    fn join_clauses(&self) -> String {
        self.join(&tr!("between-clauses"))
    }

    fn join_sentences(&self) -> String {
        self.join(&tr!("between-sentences"))
    }
}
