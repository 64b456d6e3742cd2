//! The app as the desktop uses it: a running monitor, real files, and queries against the index.

#![cfg(unix)]

mod ageing;
mod alerts;
mod cards;
mod changed;
mod desk;
mod editor;
mod fuzzed;
mod index;
mod plans;
mod search;
mod suites;
mod watching;
