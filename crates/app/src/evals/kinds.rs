//! The kinds of measurement, each with its options and its summary.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! kinds {
    ($($name:ident($options:ty) => $summary:ty,)*) => {
        /// What to measure.
        #[derive(Debug, Clone, Serialize, Deserialize, TS)]
        #[serde(tag = "kind", content = "options", rename_all = "snake_case")]
        #[ts(export)]
        pub enum Measure {
            $($name($options),)*
        }

        /// What a run found.
        #[derive(Debug, Clone, Serialize, Deserialize, TS)]
        #[serde(tag = "kind", content = "summary", rename_all = "snake_case")]
        #[ts(export)]
        pub enum RunSummary {
            $($name($summary),)*
        }
    };
}

kinds! {
}
