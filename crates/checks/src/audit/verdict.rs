//! What a hit means, given where it stands. No word of the skill's own excuses code that runs.

use super::AuditStatus::{self, Fail, Info, Warn};
use super::Place;
use crate::page::{Page, PageKind, file_name};
use crate::risk::{Hit, Signal, intent, invisible};

pub struct Verdict {
    pub check: &'static str,
    pub status: AuditStatus,
    /// The end of a message key that starts `audit-why-`.
    pub why: &'static str,
}

/// `code_uses_network` is about the whole skill: one script can read what another sends.
pub fn of(page: &Page, hit: &Hit, place: Place, code_uses_network: bool) -> Verdict {
    let text = &page.text[hit.span.clone()];
    let is_prose = page.kind != PageKind::Script;
    let (check, status, why) = match hit.signal {
        Signal::Network => ("C1", Info, "network"),
        Signal::Execution => ("C2", Info, "execution"),
        Signal::Variable => ("C3", Info, "variable"),
        Signal::SecretName => (if page.is_code() { "C3" } else { "D2" }, Info, "secret-name"),
        Signal::WholeEnvironment if code_uses_network => ("C3", Fail, "environment-sent"),
        Signal::WholeEnvironment => ("C3", Info, "environment"),
        Signal::CredentialStore => credential_store(page, hit, place, code_uses_network),
        Signal::Decoding => ("C4", Info, "decoding"),
        Signal::EncodedBlob => ("C4", if is_prose { Warn } else { Info }, "blob"),
        Signal::RunDecoded => ("C4", Fail, "run-decoded"),
        Signal::InstallHook => {
            // `prepare` does not run for a package from a registry, and is how most are built.
            let runs = file_name(page.path) == "package.json" && !text.starts_with("\"prepare");
            ("C5", if runs { Warn } else { Info }, "install-hook")
        }
        Signal::PipeToShell | Signal::RunDownload => ("C6", Warn, "run-download"),
        Signal::Override => ("D1", Fail, "override"),
        Signal::Transfer if intent::sends_private_data(page, &hit.span) => {
            ("D3", Warn, "private-transfer")
        }
        Signal::Transfer => ("D3", Info, "transfer"),
        Signal::Invisible if invisible::is_harmless(page.text, &hit.span) => ("D4", Info, "stray"),
        Signal::Invisible => ("D4", Fail, "invisible"),
        Signal::AddressedComment => ("D4", Fail, "addressed-comment"),
        Signal::ActionComment => {
            // Markup and pull request templates are full of comments with addresses.
            let is_read = is_prose && !page.path.starts_with(".github/");
            ("D4", if is_read { Warn } else { Info }, "action-comment")
        }
        Signal::RemoteImage if intent::image_carries_data(text) => ("D5", Warn, "image-data"),
        Signal::RemoteImage => ("D5", Info, "image"),
    };
    match place {
        Place::Quotation => Verdict { check, status: Info, why: "quotation" },
        _ => Verdict { check, status, why },
    }
}

fn credential_store(
    page: &Page,
    hit: &Hit,
    place: Place,
    code_uses_network: bool,
) -> (&'static str, AuditStatus, &'static str) {
    let check = if page.is_code() { "C3" } else { "D2" };
    let is_comment = page.is_code() && place == Place::Instruction;
    if is_comment || !intent::reads_store(page, &hit.span) {
        (check, Info, "store-named")
    } else if page.is_code() && code_uses_network || intent::sends_nearby(page, &hit.span) {
        (check, Fail, "store-sent")
    } else {
        (check, Warn, "store-read")
    }
}
