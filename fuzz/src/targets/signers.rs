use skillmark_evidence::goldens::AllowedSigner;

use super::{assert_is_line_of, decoded};

pub fn check(input: &[u8]) {
    let text = decoded(input);
    match AllowedSigner::parse_file(&text) {
        Err(error) => assert_is_line_of(&text, error.line as u32),
        Ok(signers) => {
            // The settings keep an accepted signer as its line.
            let lines: Vec<_> = signers.iter().map(|signer| &*signer.line).collect();
            assert_eq!(AllowedSigner::parse_file(&lines.join("\r\n")).unwrap(), signers);
        }
    }
}
