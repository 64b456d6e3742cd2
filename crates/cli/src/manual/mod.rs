//! The help, the man pages, the completions and two pages of the manual. All are made from the
//! definitions of commands and rules.

pub mod jobs;
mod reference;
pub mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap_complete::Shell;
use skillmark_app::views::ErrorCode;
use skillmark_app::{Error, Result, tr};

use crate::arguments::definition;
use crate::terminal;

#[derive(Subcommand)]
pub enum Command {
    /// Print a script that completes commands in a shell
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
    /// Write a man page for each command
    Man {
        /// Where to write them; it is made if it is missing
        #[arg(required_unless_present = "markdown")]
        folder: Option<PathBuf>,
        /// Print every command as one page of Markdown instead
        #[arg(long, conflicts_with = "folder")]
        markdown: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut definition(), "skillmark", &mut script);
                terminal::print_exact(&String::from_utf8_lossy(&script))
            }
            Self::Man { folder: Some(folder), .. } => write_man_pages(&folder),
            Self::Man { folder: None, .. } => terminal::print_exact(&reference::markdown()),
        }
    }
}

fn write_man_pages(folder: &Path) -> Result<()> {
    let written =
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(definition(), folder));
    written.map_err(|error| {
        let (path, cause) = (folder.display().to_string(), error.to_string());
        Error::new(ErrorCode::Io, tr!("path-unwritable", path = path, cause = cause))
    })
}
