//! Seals after the approval: revoking one, checking one, and whose to trust.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;
use skillmark_app::views::Signer;
use skillmark_app::{App, Error, Result, tr};

use super::Format;
use crate::terminal::{self, PLAIN, SOFT};

#[derive(Args)]
pub struct OneGolden {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// The name of a folder in its goldens/
    golden: String,
}

#[derive(Args)]
pub struct Revoke {
    #[command(flatten)]
    target: OneGolden,
}

impl Revoke {
    pub fn run(self, app: &App) -> Result<()> {
        app.revoke(&app.locate(&self.target.skill)?, &self.target.golden)?;
        terminal::print_line(&tr!("cli-revoked", golden = self.target.golden))
    }
}

#[derive(Subcommand)]
pub enum Seal {
    /// The bytes that the seal must have signed, from the files as they are now
    Statement(OneGolden),
    /// The SSH signature
    Signature(OneGolden),
}

impl Seal {
    pub fn run(self, app: &App) -> Result<()> {
        terminal::print_exact(&match self {
            Self::Statement(it) => app.seal_statement(&app.locate(&it.skill)?, &it.golden)?,
            Self::Signature(it) => app.seal_signature(&app.locate(&it.skill)?, &it.golden)?,
        })
    }
}

#[derive(Subcommand)]
pub enum Signers {
    /// List your own key and those that you accepted
    List(Format),
    /// Print your own key as a line for an allowed_signers file
    Export,
    /// Trust the keys in an allowed_signers file
    Accept {
        /// The allowed_signers file
        file: PathBuf,
    },
    /// Stop trusting a key
    Remove {
        /// As `signers list` prints it
        fingerprint: String,
    },
}

impl Signers {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::List(format) => {
                let settings = app.settings()?;
                let row = |it: &Signer, remark| {
                    [(PLAIN, it.principal.clone()), (PLAIN, it.fingerprint.clone()), (SOFT, remark)]
                };
                let own = settings.own_signer.iter().map(|own| row(own, tr!("cli-own-key")));
                let rows: Vec<_> =
                    own.chain(settings.signers.iter().map(|it| row(it, String::new()))).collect();
                let answer = json!({ "own": settings.own_signer, "accepted": settings.signers });
                format.print(&answer, |page, _| {
                    page.table(0, &rows);
                    if rows.is_empty() {
                        terminal::hint(tr!("cli-no-signers-hint"));
                    }
                })
            }
            Self::Export => {
                let own =
                    app.settings()?.own_signer.ok_or_else(|| Error::refused(tr!("cli-no-key")))?;
                terminal::print_line(&own.line)
            }
            Self::Accept { file } => terminal::print_line(&tr!(
                "cli-signers-accepted",
                count = app.accept_signers(&file)?
            )),
            Self::Remove { fingerprint } => {
                app.remove_signer(&fingerprint)?;
                terminal::print_line(&tr!("cli-signer-removed", fingerprint = fingerprint))
            }
        }
    }
}
