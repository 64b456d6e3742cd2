//! The one API that the command line and the desktop app call.

pub mod views;
