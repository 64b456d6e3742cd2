//! Every accepted finding, so that a person can review them.

use serde::Serialize;
use skillmark_skill::Problem;

use super::accepted::AcceptedFinding;

#[derive(Debug, Serialize)]
pub struct AcceptedReport {
    /// Those whose text has changed since are here too, though they accept nothing.
    pub findings: Vec<ListedAcceptance>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize)]
pub struct ListedAcceptance {
    pub key: String,
    #[serde(flatten)]
    pub finding: AcceptedFinding,
    /// The project whose file holds it; `None` for the user's own.
    pub project: Option<String>,
}
