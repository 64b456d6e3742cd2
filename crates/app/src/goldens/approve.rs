//! The only code that writes an approval.

use std::collections::BTreeMap;

use skillmark_changes::{ChangeSet, OnUndo};
use skillmark_evidence::goldens::{self, KnownApproval, SealedFile, Statement, approval_id};
use skillmark_skill::hash::{self, FileHash};

use super::Subject;
use super::review::Snapshot;
use crate::data::RememberedApproval;
use crate::views::{ApprovalRequest, CoreEvent};
use crate::{App, Error, Result, tr};

impl App {
    /// Seals the golden, if it is still exactly what the person reviewed.
    pub fn approve(&self, request: &ApprovalRequest) -> Result<()> {
        let subject = self.subject(&request.skill, &request.golden)?;
        self.require_human()?;
        let snapshot = Snapshot::take(&subject)?;
        if snapshot.token() != request.token {
            return Err(
                Error::changed(tr!("approve-changed")).with_hint(tr!("approve-changed-hint"))
            );
        }
        self.require_approvable(&subject)?;
        let approved_by = request.name.trim();
        if approved_by.is_empty() {
            return Err(Error::refused(tr!("approve-needs-name")));
        }
        let Subject { skill, golden, folder, .. } = &subject;
        let sealed = |(path, bytes): (&String, &Vec<u8>)| SealedFile {
            path: path.clone(),
            sha256: FileHash::of_bytes(bytes).sha256_lf,
        };
        let statement = Statement {
            skill: skill.name(),
            golden: golden.id.clone(),
            files: snapshot.files.iter().map(sealed).collect(),
            skill_sha: snapshot.skill_sha.clone(),
            approved_by: approved_by.to_owned(),
            // To the millisecond, so that no two approvals have one identity.
            approved_at: format!("{:.3}", self.now()),
            note: request.note.trim().to_owned(),
        };

        // Under the ledger's lock, so that two first approvals cannot make two keys.
        self.data.approvals.update(|ledger| {
            let key = self.data.key_for_signing(&request.passphrase)?;
            let mut set = ChangeSet::new(
                "approve",
                tr!("history-approve", skill = skill.name(), golden = &golden.id),
            );
            set.on_undo(OnUndo::Remove);
            set.write(
                &skill.dir,
                &golden.approval_file(),
                goldens::sealed_json(skill, golden, &statement, &key)?,
            )?;
            let mut files = BTreeMap::new();
            for path in &golden.files {
                let (inner, bytes) =
                    (golden.inner_path(path), &snapshot.files[golden.inner_path(path)]);
                set.require_unchanged(skill.dir.join(path), hash::bytes(bytes));
                files.insert(inner.to_owned(), self.changes.store().put(bytes)?);
            }
            self.apply(&set)?;

            let id = approval_id(&golden.id, approved_by, &statement.approved_at);
            ledger.approvals.retain(|it| it.known.id != id || it.known.folder != *folder);
            let (folder, golden, key) =
                (folder.clone(), golden.id.clone(), Some(key.fingerprint()));
            ledger.approvals.push(RememberedApproval {
                known: KnownApproval { id, folder, golden, key, revoked: false },
                files,
            });
            ledger.approver = Some(approved_by.to_owned());
            Ok(())
        })?;
        self.announce_approvals();
        Ok(())
    }

    /// Withdraws an approval for good: neither undo nor a restored file brings it back.
    pub fn revoke(&self, skill: &str, golden: &str) -> Result<()> {
        let subject = self.subject(skill, golden)?;
        subject.require_writable()?;
        let Subject { skill, golden, folder, .. } = &subject;
        let (Some(by), Some(at)) = (&golden.approval.approved_by, &golden.approval.approved_at)
        else {
            return Err(Error::refused(tr!("revoke-nothing", golden = &golden.id)));
        };
        self.data.approvals.update(|ledger| {
            let mut set = ChangeSet::new(
                "revoke",
                tr!("history-revoke", skill = skill.name(), golden = &golden.id),
            );
            set.on_undo(OnUndo::Refuse(tr!("revoke-is-final")));
            set.write(
                &skill.dir,
                &golden.approval_file(),
                goldens::revoked_json(skill, golden, self.now()),
            )?;
            self.apply(&set)?;

            let id = approval_id(&golden.id, by, at);
            match ledger
                .approvals
                .iter_mut()
                .find(|it| it.known.id == id && it.known.folder == *folder)
            {
                Some(remembered) => remembered.known.revoked = true,
                None => {
                    let known = KnownApproval {
                        id,
                        folder: folder.clone(),
                        golden: golden.id.clone(),
                        key: None,
                        revoked: true,
                    };
                    ledger.approvals.push(RememberedApproval { known, files: BTreeMap::new() });
                }
            }
            Ok(())
        })?;
        self.announce_approvals();
        Ok(())
    }

    pub(super) fn require_approvable(&self, subject: &Subject) -> Result<()> {
        self.require_human()?;
        subject.require_writable()?;
        subject.golden.defect.clone().map_or(Ok(()), |defect| Err(Error::refused(defect)))
    }

    fn announce_approvals(&self) {
        self.monitor.emit(CoreEvent::SettingsChanged);
        self.monitor.emit(CoreEvent::LibraryChanged);
        self.rescan();
    }
}
