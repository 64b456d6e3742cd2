//! Audits, and the findings that the user accepted.
