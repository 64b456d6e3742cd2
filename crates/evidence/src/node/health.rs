//! How a suite stands, by its newest result.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::ScenarioChanges;

/// Rates are quotients, and 0.9 − 0.8 is a little under 0.1.
const SLACK: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum SuiteHealth {
    Healthy,
    Degraded,
    TrendingDown,
    Critical,
    NoData,
}

/// What a suite's record says beyond what every record does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteStanding {
    /// The node's folder.
    pub node: String,
    pub health: SuiteHealth,
    /// The pass rate of the run before it under the same host and models.
    pub previous_rate: Option<f64>,
    /// Cases that neither passed nor failed. They are in no rate.
    pub unmeasured: u32,
    /// For an `incomplete` result.
    pub changes: Option<ScenarioChanges>,
}

impl SuiteHealth {
    /// A critical suite is called so, whether or not it fell.
    pub fn of(rate: Option<f64>, previous: Option<f64>) -> Self {
        match rate {
            None => Self::NoData,
            Some(rate) if rate + SLACK < 0.7 => Self::Critical,
            Some(rate) if previous.is_some_and(|it| it - rate + SLACK >= 0.1) => Self::TrendingDown,
            Some(rate) if rate + SLACK < 0.9 => Self::Degraded,
            Some(_) => Self::Healthy,
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Healthy => tr!("health-healthy"),
            Self::Degraded => tr!("health-degraded"),
            Self::TrendingDown => tr!("health-trending-down"),
            Self::Critical => tr!("health-critical"),
            Self::NoData => tr!("health-no-data"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SuiteHealth::{self, *};

    #[test]
    fn each_band_starts_at_its_mark() {
        let alone = [0.9, 0.89, 0.7, 0.69].map(|rate| SuiteHealth::of(Some(rate), None));
        assert_eq!(alone, [Healthy, Degraded, Degraded, Critical]);
        let after = [0.81, 0.8, 0.5].map(|rate| SuiteHealth::of(Some(rate), Some(0.9)));
        assert_eq!(after, [Degraded, TrendingDown, Critical]);
        assert_eq!(SuiteHealth::of(None, Some(1.0)), NoData);
    }
}
