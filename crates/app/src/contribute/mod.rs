//! Sending local edits back to a skill's source.

mod origin;
mod views;
mod wording;

use std::path::Path;

use skillmark_catalog::contribute::{Edit, Forge, Proposal, Shareable, Target, edits};
use skillmark_catalog::sources::{Address, Cache};
use skillmark_messages::in_english;
use skillmark_skill::{hash, paths};

use crate::{App, Error, Result, install, shown, tr};
pub use views::*;

/// A contribution with the bytes behind it.
pub struct ContributionDraft {
    pub view: Contribution,
    target: Target,
    edits: Vec<Edit>,
    cache: Cache,
}

impl App {
    /// Fetches the source, and sends nothing. `to` names a source other than the recorded one.
    pub fn draft_contribution(&self, id: &str, to: Option<Address>) -> Result<ContributionDraft> {
        let entry = self.entry(id)?;
        if !entry.is_skill() {
            return Err(Error::invalid(tr!("not-a-skill", path = shown(&entry.dir))));
        }
        let cache = self.source_cache_until(self.contribution_stops.next());
        let mut local = Shareable::read(&entry.dir)?;
        let origin::Origin { name, target, mut base, found_in, is_renamed } =
            self.origin_of(&cache, &entry, &local.files, to.as_ref())?;
        if is_renamed {
            local.files = install::named(local.files, &name)?;
            base = base.map(|base| install::named(base, &name)).transpose()?;
        }
        let edits = edits(base.as_ref(), &local, &target)?;

        let (address, source) =
            (&target.checkout.address, target.checkout.address.with_reference(None).to_string());
        let environment = self.host_environment()?;
        let (route, consequence) = match Forge::of(address, &environment) {
            _ if target.branch.is_none() => {
                (ContributionRoute::Patch, tr!("contribute-route-patch", source = &source))
            }
            Some(forge) if forge.has_gh() => (
                ContributionRoute::PullRequest,
                tr!("contribute-route-pull-request", source = &source),
            ),
            _ => (ContributionRoute::Branch, tr!("contribute-route-branch", source = &source)),
        };
        let warning = match &target.offer {
            Some(_) => (base.is_none() && !edits.is_empty()).then(|| tr!("contribute-no-base")),
            None => Some(tr!("contribute-new-skill", path = &target.path)),
        };
        let view = Contribution {
            token: token(&consequence, &edits),
            name,
            source,
            path: target.path.clone(),
            base_branch: target.branch.clone(),
            found_in,
            has_base: base.is_some(),
            files: edits.iter().map(wording::file).collect(),
            kept_back: local.left_out,
            route,
            consequence,
            warnings: warning.into_iter().collect(),
        };
        Ok(ContributionDraft { view, target, edits, cache })
    }

    /// Pushes, which cannot be undone. Where nothing can be pushed, a patch is kept in the data folder.
    pub fn send_contribution(
        &self,
        draft: &ContributionDraft,
        choice: &ContributionChoice,
    ) -> Result<Contributed> {
        let (proposal, branch) = draft.proposal(choice)?;
        let sent = draft
            .target
            .branch
            .as_ref()
            .map(|_| proposal.send(&draft.cache, &branch))
            .transpose()?;
        let mut patch = None;
        if sent.as_ref().is_none_or(|sent| sent.pushed_to.is_none()) {
            let bytes = proposal.patch(&draft.cache)?;
            let name =
                format!("{}-{:.8}.patch", paths::file_name(branch.as_ref()), hash::bytes(&bytes));
            let file = self.data.path.join("patches").join(name);
            skillmark_changes::write_private(&file, &bytes)
                .map_err(|error| Error::writing(&file, &error))?;
            patch = Some(shown(&file));
        }
        Ok(Contributed { title: proposal.title, sent, patch })
    }

    /// Writes the commit to `file`, and sends nothing.
    pub fn save_contribution(
        &self,
        draft: &ContributionDraft,
        choice: &ContributionChoice,
        file: &Path,
        may_replace: bool,
    ) -> Result<Contributed> {
        let (proposal, _) = draft.proposal(choice)?;
        let file = crate::sources::free_file(file, may_replace)?;
        let summary = tr!("contribute-patch-title", name = &draft.view.name);
        self.write_asked_file("contribute", summary, &file, proposal.patch(&draft.cache)?)?;
        Ok(Contributed { title: proposal.title, sent: None, patch: Some(shown(&file)) })
    }

    /// Ends the fetches and pushes of the drafts that have been begun.
    pub fn stop_contributions(&self) {
        self.contribution_stops.request();
    }
}

impl ContributionDraft {
    /// The commit's title and its branch.
    pub fn names(&self, choice: &ContributionChoice) -> Result<(String, String)> {
        self.proposal(choice).map(|(proposal, branch)| (proposal.title, branch))
    }

    /// With the name for its branch.
    fn proposal(&self, choice: &ContributionChoice) -> Result<(Proposal<'_>, String)> {
        if choice.token != self.view.token {
            return Err(Error::changed(tr!("contribute-changed")));
        }
        for path in &choice.files {
            let edit = self.edits.iter().find(|edit| edit.path == *path);
            let edit =
                edit.ok_or_else(|| Error::invalid(tr!("contribute-not-changed", path = path)))?;
            if let Some(obstacle) = &edit.obstacle {
                return Err(Error::refused(tr!("in-file", path = path, cause = obstacle)));
            }
        }
        let edits: Vec<_> =
            self.edits.iter().filter(|it| choice.files.contains(&it.path)).collect();
        if edits.is_empty() {
            return Err(Error::refused(tr!("contribute-none-ticked")));
        }
        let name = &self.view.name;
        let description = in_english(|| wording::description(&choice.description, &edits));
        let body = in_english(|| wording::body(&description, &self.target.path, &edits));
        let title = format!("fix({name}): {description}");
        Ok((
            Proposal { target: &self.target, edits, title, body },
            wording::branch(name, &description),
        ))
    }
}

fn token(consequence: &str, edits: &[Edit]) -> String {
    let sides = edits.iter().flat_map(|edit| {
        let marks = [&edit.before, &edit.after]
            .map(|it| it.as_ref().map(|it| (it.sha256(), it.is_executable)));
        [edit.to.clone(), format!("{marks:?}")]
    });
    hash::parts(sides.chain([consequence.to_owned()]))
}
