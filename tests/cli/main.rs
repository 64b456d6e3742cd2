//! The `skillmark` command as its users meet it, each test in a home folder of its own.
#![cfg(unix)]

mod agents;
mod approve;
mod audit;
mod behaviour;
mod built_in;
mod collection;
mod compare;
mod context;
mod copy;
mod corpus;
mod data_folder;
mod doctor;
mod finding;
mod fixes;
mod forms;
mod gate;
mod install;
mod limits;
mod malformed;
mod manual;
mod misses;
mod nodes;
mod output;
mod plans;
mod plugins;
mod reading;
mod results;
mod seals;
mod starting;
mod support;
mod suites;
mod switching;
mod undo;
mod usage;
