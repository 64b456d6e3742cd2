//! One of the equal parts into which a run is cut, for several computers to share.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::Design;
use crate::Slot;

/// Part `index` of `of`, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Shard {
    pub index: u32,
    pub of: u32,
}

impl Shard {
    /// The slots that fall to a shard, or all of them for `None`.
    pub fn slots(shard: Option<Self>, design: &dyn Design) -> Vec<Slot> {
        let Self { index, of } = shard.unwrap_or(Self { index: 1, of: 1 });
        let slots = design.all_slots().into_iter();
        slots.skip(index.saturating_sub(1) as usize).step_by(of.max(1) as usize).collect()
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        let shard = parts.map(|(index, of)| Self { index, of });
        shard.filter(|it| (1..=it.of).contains(&it.index)).ok_or_else(|| tr!("run-bad-shard"))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.index, self.of)
    }
}
