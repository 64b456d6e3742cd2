//! The `skillmark` command as its users meet it, each test in a home folder of its own.
#![cfg(unix)]

mod agents;
mod approve;
mod corpus;
mod data_folder;
mod doctor;
mod finding;
mod limits;
mod malformed;
mod nodes;
mod output;
mod plugins;
mod reading;
mod results;
mod seals;
mod support;
mod undo;
