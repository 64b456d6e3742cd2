//! The user's key, and the other keys that they trust.

use std::path::Path;

use skillmark_evidence::goldens::{AllowedSigner, SigningKey, StoredKey, Trust};
use skillmark_skill::text::Text;
use skillmark_skill::{hash, paths};

use crate::data::DataFolder;
use crate::views::{KeyState, Signer};
use crate::{App, Error, Result, disk, shown, tr};

pub struct TrustSnapshot {
    pub trust: Trust,
    /// Changes whenever the signers or the known approvals do.
    pub stamp: String,
}

impl App {
    pub(crate) fn trust(&self) -> TrustSnapshot {
        let known = self.data.approvals.read_or_default().approvals.into_iter().map(|it| it.known);
        let signers = self.own_signer().into_iter().chain(self.accepted_signers());
        let mut trust =
            Trust { signers: signers.collect(), known: known.collect(), ..Trust::default() };
        let stamp = hash::bytes(format!("{trust:?}"));
        trust.kept = self.data.results.read_or_default().records.into();
        TrustSnapshot { stamp, trust }
    }

    /// Trusts the signers in an `allowed_signers` file as it is now, and counts the new ones.
    pub fn accept_signers(&self, file: &Path) -> Result<u32> {
        // Accepting a key would turn anything that it has sealed into an approval.
        self.require_human()?;
        let signers = read_signers(file)?;
        self.change_settings(|settings| {
            let before = settings.signers.len();
            for signer in signers {
                if !settings.signers.contains(&signer.line) {
                    settings.signers.push(signer.line);
                }
            }
            Ok((settings.signers.len() - before) as u32)
        })
    }

    pub fn remove_signer(&self, fingerprint: &str) -> Result<()> {
        self.change_settings(|settings| {
            let before = settings.signers.len();
            settings
                .signers
                .retain(|line| parse_line(line).is_none_or(|it| it.fingerprint() != fingerprint));
            if settings.signers.len() == before {
                return Err(Error::not_found(tr!("signer-unknown", fingerprint = fingerprint)));
            }
            Ok(())
        })
    }

    pub(crate) fn accepted_signers(&self) -> Vec<AllowedSigner> {
        self.data
            .settings
            .read_or_default()
            .signers
            .iter()
            .filter_map(|line| parse_line(line))
            .collect()
    }

    pub(crate) fn own_signer(&self) -> Option<AllowedSigner> {
        let key = self.data.stored_key().ok()??;
        key.signer(&self.data.approvals.read_or_default().approver.unwrap_or_default()).ok()
    }

    pub(crate) fn key_state(&self) -> KeyState {
        match self.data.stored_key() {
            Ok(None) => KeyState::None,
            Ok(Some(key)) if key.is_protected() => KeyState::Protected,
            // A damaged key is not offered for replacement: signing names the damage.
            _ => KeyState::Unprotected,
        }
    }
}

pub(crate) fn read_signers(file: &Path) -> Result<Vec<AllowedSigner>> {
    let text = disk::read_text(file)?;

    let signers =
        AllowedSigner::parse_file(&text.value).map_err(|error| Error::in_file(file, error))?;
    if signers.is_empty() { Err(Error::in_file(file, tr!("signers-none"))) } else { Ok(signers) }
}

fn parse_line(line: &str) -> Option<AllowedSigner> {
    AllowedSigner::parse_file(line).ok()?.pop()
}

impl DataFolder {
    pub(crate) fn stored_key(&self) -> Result<Option<StoredKey>> {
        let text = match Text::read(&self.key) {
            Err(e) if paths::is_absent(&e) => {
                return Ok(None);
            }
            text => text.map_err(|error| Error::reading(&self.key, &error))?,
        };

        StoredKey::from_openssh(&text.value)
            .map(Some)
            .map_err(|error| Error::in_file(&self.key, error))
    }

    /// Unlocks the key, or makes it on first use.
    pub(super) fn key_for_signing(&self, passphrase: &str) -> Result<SigningKey> {
        if let Some(key) = self.stored_key()? {
            // Another approval made the key while this person chose a passphrase for it.
            if !key.is_protected() && !passphrase.is_empty() {
                let error = Error::refused(tr!("key-has-no-passphrase"));
                return Err(error.with_hint(tr!("key-protect-hint", path = shown(&self.key))));
            }
            return Ok(key.unlock(passphrase)?);
        }
        let key = StoredKey::generate(passphrase)?;
        skillmark_changes::write_private(&self.key, key.to_openssh()?.as_ref())
            .map_err(|error| Error::writing(&self.key, &error))?;
        Ok(key.unlock(passphrase)?)
    }
}

impl From<&AllowedSigner> for Signer {
    fn from(signer: &AllowedSigner) -> Self {
        Self {
            principal: signer.principal.clone(),
            fingerprint: signer.fingerprint(),
            line: signer.line.clone(),
        }
    }
}
