//! The user's Ed25519 key, in OpenSSH's format so that `ssh-keygen` can manage it.

use skillmark_messages::tr;
use ssh_key::getrandom::SysRng;
use ssh_key::rand_core::UnwrapErr;
use ssh_key::{Algorithm, HashAlg, LineEnding, PrivateKey};

use super::{AllowedSigner, NAMESPACE, Statement};

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("{}", tr!("key-wrong-passphrase"))]
    WrongPassphrase,
    #[error("{}", tr!("key-unusable", cause = .0.to_string()))]
    Unusable(#[from] ssh_key::Error),
}

/// The key as it lies on disk, locked if it has a passphrase.
pub struct StoredKey(PrivateKey);

/// An unlocked key.
pub struct SigningKey(PrivateKey);

impl StoredKey {
    /// A new key. An empty passphrase leaves it unprotected.
    pub fn generate(passphrase: &str) -> Result<Self, KeyError> {
        let mut key = PrivateKey::random(&mut UnwrapErr(SysRng), Algorithm::Ed25519)?;
        key.set_comment("skillmark");
        Ok(Self(if passphrase.is_empty() { key } else { key.encrypt(&mut SysRng, passphrase)? }))
    }

    pub fn from_openssh(text: &str) -> Result<Self, KeyError> {
        Ok(Self(PrivateKey::from_openssh(text)?))
    }

    pub fn to_openssh(&self) -> Result<impl AsRef<[u8]>, KeyError> {
        Ok(self.0.to_openssh(LineEnding::LF)?)
    }

    pub fn is_protected(&self) -> bool {
        self.0.is_encrypted()
    }

    pub fn signer(&self, principal: &str) -> Result<AllowedSigner, KeyError> {
        Ok(AllowedSigner::new(principal, self.0.public_key().key_data().clone())?)
    }

    pub fn unlock(&self, passphrase: &str) -> Result<SigningKey, KeyError> {
        if !self.is_protected() {
            return Ok(SigningKey(self.0.clone()));
        }
        self.0.decrypt(passphrase).map(SigningKey).map_err(|_| KeyError::WrongPassphrase)
    }
}

impl SigningKey {
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }

    /// The armoured signature, as `ssh-keygen -Y sign` writes it.
    pub(super) fn sign(&self, statement: &Statement) -> Result<String, KeyError> {
        let signature = self.0.sign(NAMESPACE, HashAlg::Sha512, statement.text().as_bytes())?;
        Ok(signature.to_pem(LineEnding::LF)?)
    }
}
