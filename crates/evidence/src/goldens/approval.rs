//! `APPROVAL.json`: reading it, judging its seal, and writing it.

use std::io;

use jiff::Timestamp;
use serde_json::{Map, Value, json};
use skillmark_messages::tr;
use skillmark_skill::{Skill, hash, paths};
use ssh_key::{Algorithm, HashAlg, PublicKey, SshSig};

use super::{
    Approval, ApprovalState, Golden, KeyError, NAMESPACE, SealedFile, SigningKey, Statement, Trust,
    approval_id,
};
use crate::freshness::some_of;
use crate::json::{self, text_field};
use crate::time;

/// What a revoked file keeps under `revoked`, where no tool takes it for an approval.
const APPROVAL_FIELDS: [&str; 5] = ["approved_by", "approved_at", "skill_sha", "note", "seal"];

pub(super) fn judge(skill: &Skill, golden: &Golden, trust: &Trust) -> Approval {
    let file = match read(skill, golden) {
        None => return Approval::default(),
        Some(Ok(file)) => file,
        Some(Err(reason)) => {
            return Approval {
                state: ApprovalState::Broken,
                reason: Some(reason),
                ..Approval::default()
            };
        }
    };
    let signature = file["seal"]["signature"].as_str().and_then(|pem| SshSig::from_pem(pem).ok());
    let key = signature.as_ref().map(|s| s.public_key().fingerprint(HashAlg::Sha256).to_string());
    let mut approval = Approval {
        approved_by: text_field(&file, "approved_by"),
        approved_at: text_field(&file, "approved_at"),
        note: text_field(&file, "note"),
        skill_changed: text_field(&file, "skill_sha").is_some_and(|sha| has_changed(skill, &sha)),
        key,
        ..Approval::default()
    };
    let standing = stands(&approval, &file, skill, golden, trust).and_then(|at| match &signature {
        Some(signature) => verify(signature, at, &file, skill, golden, trust),
        None if file["seal"].is_null() => Ok(Some(tr!("unverified-no-seal"))),
        None => Err(tr!("void-seal-damaged")),
    });
    (approval.state, approval.reason) = match standing {
        Ok(None) => (ApprovalState::Sealed, None),
        Ok(doubt) => (ApprovalState::Unverified, doubt),
        Err(reason) => (ApprovalState::Void, Some(reason)),
    };
    approval
}

fn read(skill: &Skill, golden: &Golden) -> Option<Result<Value, String>> {
    let path = golden.approval_file();
    let file = json::parse(&path, skill.read_text(&path)?).map_err(|broken| broken.message);
    Some(
        file.and_then(
            |file| if file.is_object() { Ok(file) } else { Err(tr!("not-a-json-object")) },
        ),
    )
}

fn has_changed(skill: &Skill, skill_sha: &str) -> bool {
    let Ok(now) = hash::file(&skill.dir.join(&skill.main_file)) else { return true };
    ![now.sha256, now.sha256_lf].iter().any(|now| now.eq_ignore_ascii_case(skill_sha))
}

/// The time of an approval that nothing but its seal could still void.
fn stands(
    approval: &Approval,
    file: &Value,
    skill: &Skill,
    golden: &Golden,
    trust: &Trust,
) -> Result<Timestamp, String> {
    let Some(by) = &approval.approved_by else {
        return Err(if file["revoked"].is_null() {
            tr!("void-no-approver")
        } else {
            tr!("void-revoked")
        });
    };
    let written_at = approval.approved_at.as_deref().unwrap_or_default();
    let at = time::parse(written_at).ok_or_else(|| tr!("void-no-date"))?;
    if let Some(defect) = &golden.defect {
        return Err(defect.clone());
    }
    let id = approval_id(&golden.id, by, written_at);
    let folder = paths::real(&skill.dir).unwrap_or_default();
    for known in trust.known.iter().filter(|known| known.golden == golden.id) {
        let (same_approval, same_folder) = (known.id == id, known.folder == folder);
        // Two skills can share a golden's id, approver and second; a key or a folder tells them apart.
        if known.revoked && same_approval && (same_folder || known.key.is_some()) {
            return Err(tr!("void-revoked"));
        }
        let resealed = same_approval && approval.key != known.key;
        let unsealed = same_folder && file["seal"].is_null();
        if known.key.is_some() && (resealed || unsealed) {
            return Err(tr!("void-seal-lost"));
        }
    }
    Ok(at)
}

/// `Ok(None)` for a good seal by a trusted key, `Ok(Some(doubt))` for a good one by another.
fn verify(
    signature: &SshSig,
    at: Timestamp,
    file: &Value,
    skill: &Skill,
    golden: &Golden,
    trust: &Trust,
) -> Result<Option<String>, String> {
    let statement = statement(file, skill, golden)
        .map_err(|error| tr!("cannot-read", cause = error.to_string()))?;
    let key = signature.public_key();
    if key.algorithm() != Algorithm::Ed25519 {
        return Err(tr!("void-seal-damaged"));
    }
    let verified =
        PublicKey::from(key.clone()).verify(NAMESPACE, statement.text().as_bytes(), signature);
    verified.map_err(|_| mismatch(&file["seal"], &statement))?;
    let is_trusted = trust.signers.iter().any(|signer| signer.vouches_for(key, at));
    Ok((!is_trusted).then(|| tr!("unverified-unknown-key")))
}

/// Why a signature fails. The seal's plain fields only explain; they never decide.
fn mismatch(seal: &Value, now: &Statement) -> String {
    let differing = |key, now: &str| seal[key].as_str().filter(|sealed| *sealed != now);
    if let Some(skill) = differing("skill", &now.skill) {
        return tr!("void-other-skill", skill = skill);
    }
    if let Some(golden) = differing("golden", &now.golden) {
        return tr!("void-other-golden", golden = golden);
    }
    let Ok(sealed) = serde_json::from_value::<Vec<SealedFile>>(seal["files"].clone()) else {
        return tr!("void-seal-mismatch");
    };
    let changed = now.files.iter().filter(|file| !sealed.contains(file));
    let removed = sealed.iter().filter(|file| now.files.iter().all(|now| now.path != file.path));
    let paths: Vec<_> = changed.chain(removed).map(|file| &file.path).collect();
    if paths.is_empty() {
        tr!("void-seal-mismatch")
    } else {
        tr!("void-edited", files = some_of(&paths))
    }
}

fn statement(file: &Value, skill: &Skill, golden: &Golden) -> io::Result<Statement> {
    let sealed = |path: &String| {
        let sha256 = hash::file(&skill.dir.join(path))?.sha256_lf;
        Ok(SealedFile { path: golden.inner_path(path).to_owned(), sha256 })
    };
    let field = |key: &str| file[key].as_str().unwrap_or_default().to_owned();
    Ok(Statement {
        skill: skill.name(),
        golden: golden.id.clone(),
        files: golden.files.iter().map(sealed).collect::<io::Result<_>>()?,
        skill_sha: field("skill_sha"),
        approved_by: field("approved_by"),
        approved_at: field("approved_at"),
        note: field("note"),
    })
}

/// What the golden's seal must have signed to be good today, and its signature if it has one.
pub fn statement_on_disk(
    skill: &Skill,
    golden: &Golden,
) -> Result<(Statement, Option<String>), String> {
    let file = read(skill, golden).unwrap_or_else(|| Err(tr!("golden-not-approved")))?;
    let statement = statement(&file, skill, golden);
    let statement = statement.map_err(|error| tr!("cannot-read", cause = error.to_string()))?;
    Ok((statement, file["seal"]["signature"].as_str().map(str::to_owned)))
}

/// The golden's approval file, approved and sealed. Other tools' fields stay.
pub fn sealed_json(
    skill: &Skill,
    golden: &Golden,
    statement: &Statement,
    key: &SigningKey,
) -> Result<Vec<u8>, KeyError> {
    let mut file = existing_fields(skill, golden);
    file.shift_remove("revoked");
    let seal = json!({
        "namespace": NAMESPACE,
        "skill": statement.skill,
        "golden": statement.golden,
        "files": statement.files,
        "signature": key.sign(statement)?,
    });
    let Statement { approved_by, approved_at, skill_sha, note, .. } = statement;
    let values = [json!(approved_by), json!(approved_at), json!(skill_sha), json!(note), seal];
    file.extend(APPROVAL_FIELDS.map(str::to_owned).into_iter().zip(values));
    Ok(json::to_file(&file.into()))
}

/// The golden's approval file, withdrawn in a way that other tools and computers see too.
pub fn revoked_json(skill: &Skill, golden: &Golden, now: Timestamp) -> Vec<u8> {
    let mut file = existing_fields(skill, golden);
    let mut revoked = Map::from_iter([("revoked_at".to_owned(), json!(now))]);
    revoked.extend(APPROVAL_FIELDS.iter().filter_map(|field| file.shift_remove_entry(*field)));
    file.insert("revoked".to_owned(), revoked.into());
    json::to_file(&file.into())
}

fn existing_fields(skill: &Skill, golden: &Golden) -> Map<String, Value> {
    match read(skill, golden) {
        Some(Ok(Value::Object(fields))) => fields,
        _ => Map::new(),
    }
}
