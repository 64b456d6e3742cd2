//! Tasks that programs alone judge, by contracts.
