//! The app as the desktop uses it: a running monitor, real files, and queries against the index.

#![cfg(unix)]

mod alerts;
mod cards;
mod changed;
mod desk;
mod index;
mod search;
mod suites;
mod watching;
