//! Turning skills on and off.
