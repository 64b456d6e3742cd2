//! The state of one generated file, or of our block in a shared one.

use std::collections::BTreeSet;

use skillmark_changes::Region;
use skillmark_messages::tr;
use skillmark_platform::modes::HAS_EXECUTE_BIT;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::subpath;
use skillmark_skill::tree::TreeFile;

use super::{Generated, Judge, Remedy, State};
use crate::folder::Edit;
use crate::records::lock::{Locked, is_engine_source};
use crate::render::rules::{REGION_END, REGION_START};
use crate::render::{Body, Output, marker};
use crate::{Kind, Target, content};

pub fn region() -> Region {
    Region { start: REGION_START.to_owned(), end: REGION_END.to_owned() }
}

impl Judge<'_> {
    pub(super) fn judge(&self, path: &str) -> Generated {
        let (output, locked) = (self.rendering.outputs.get(path), self.lock.files.get(path));
        let file = self.as_it_is(path);
        let body = output.map(|it| &it.body);
        let (is_region, is_keys) = match (body, locked) {
            (None, Some(locked)) => (locked.region.is_some(), locked.keys.is_some()),
            _ => (matches!(body, Some(Body::Region(_))), matches!(body, Some(Body::Keys(_)))),
        };
        if let Some(locked) =
            locked.filter(|it| is_engine_source(&it.source) && (output.is_none() || is_region))
        {
            return Generated { source: locked.source.clone(), ..file }.in_state(State::Foreign);
        }
        // A shared file is often a link, as AGENTS.md is to CLAUDE.md, and is edited through it.
        if let Some(link) = self.folder.link_towards(path).filter(|_| !is_region && !is_keys) {
            return file.stuck(State::Symlink, tr!("projects-state-symlink", link = link));
        }
        let found = match self.folder.read(path) {
            Ok(found) => found,
            Err(problem) => return file.stuck(State::Unreadable, problem.message),
        };
        if is_keys {
            return self.judge_keys(file, output, locked, found);
        }
        let now = match found {
            Some(whole) if is_region => match region().content(&whole.decode().value) {
                Ok(block) => block.map(TreeFile::plain),
                Err(cause) => {
                    return file.stuck(State::Unreadable, tr!("cannot-read", cause = cause));
                }
            },
            found => found.map(|found| content::normalised(path, &found)),
        };
        let file = Generated { now: now.as_ref().map(|it| it.bytes.clone()), ..file };
        match (output, locked) {
            (Some(output), _) => self.judge_rendered(file, output, locked, now),
            (None, Some(locked)) => self.judge_dropped(file, locked, now),
            (None, None) => file,
        }
    }

    fn judge_rendered(
        &self,
        file: Generated,
        output: &Output,
        locked: Option<&Locked>,
        now: Option<TreeFile>,
    ) -> Generated {
        let is_executable = now.as_ref().is_some_and(|now| now.is_executable);
        let wanted = match &output.body {
            Body::Copy(copy) => {
                TreeFile { is_executable: copy.is_executable && HAS_EXECUTE_BIT, ..copy.clone() }
            }
            body => TreeFile { is_executable, ..TreeFile::plain(body.text().unwrap_or_default()) },
        };
        let is_region = matches!(output.body, Body::Region(_));
        let entry = |of: &TreeFile| {
            let (sha256, source) = (of.sha256(), output.sources[0].clone());
            let same = locked.filter(|it| it.sha256 == sha256 && it.source == source).cloned();
            let region = is_region.then(|| "ai-hub".into());
            Some(same.unwrap_or(Locked { sha256, source, region, ..Locked::default() }))
        };
        let edit = match &output.body {
            Body::Region(text) => {
                Edit::Region { before: now.as_ref().map(text_of), after: Some(text.clone()) }
            }
            _ => Edit::Write(wanted.clone()),
        };
        let rewrite = Remedy { edit: Some(edit), locked: entry(&wanted) };
        let Some(now) = now else {
            let file = Generated { wanted: Some(wanted.bytes), ..file };
            return file.remedied(State::Missing, rewrite, false);
        };
        let is_as_locked = locked.is_some_and(|it| it.sha256 == now.sha256());
        let is_same = marker::is_same(&file.path, &now.bytes, &wanted.bytes);
        // Each version of ai-hub words these files its own way, so its lock has the last word.
        let is_as_ai_hub_left_it = is_as_locked
            && !matches!(output.body, Body::Copy(_))
            && !marker::is_ours(&text_of(&now))
            && self.rendering.is_as_locked(&output.sources, self.lock);
        if (is_same || is_as_ai_hub_left_it) && now.is_executable == wanted.is_executable {
            let keep = Remedy { edit: None, locked: entry(&now) };
            let file = Generated { wanted: Some(now.bytes), ..file };
            return file.remedied(State::Current, keep, false);
        }
        let file = Generated { wanted: Some(wanted.bytes), ..file };
        match (is_same, is_as_locked, locked) {
            (true, ..) => {
                let message = tr!("projects-state-mode", source = &file.source);
                Generated { message, ..file.remedied(State::Outdated, rewrite, false) }
            }
            (_, true, _) => file.remedied(State::Outdated, rewrite, false),
            (.., None) => file.remedied(State::Outdated, rewrite, true),
            _ => file.remedied(State::HandEdited, rewrite, true),
        }
    }

    /// A lock can name any file, so only one that a sync could have made is ever deleted.
    fn judge_dropped(&self, file: Generated, locked: &Locked, now: Option<TreeFile>) -> Generated {
        let has_our_marker = now.as_ref().is_some_and(|now| marker::is_ours(&text_of(now)));
        let is_from_sources = Kind::ALL.iter().any(|&kind| {
            subpath::below(&locked.source, &self.manifest.list(kind).source).is_some()
        });
        let is_ours = match locked.region {
            Some(_) => has_our_marker || now.is_none(),
            None => {
                Target::ALL.iter().any(|target| target.holds(&file.path))
                    && !self.rendering.sources.contains_key(&file.path)
                    && (has_our_marker || is_from_sources || !self.folder.has(&locked.source))
            }
        };
        if !is_ours {
            return file.in_state(State::Foreign);
        }
        let edit = now.as_ref().map(|now| match locked.region {
            Some(_) => Edit::Region { before: Some(text_of(now)), after: None },
            None => Edit::Delete,
        });
        let is_edited = now.is_some_and(|now| now.sha256() != locked.sha256);
        file.remedied(State::Obsolete, Remedy { edit, locked: None }, is_edited)
    }

    /// Links that someone put into a generated skill's folder.
    pub(super) fn links_in_skills(&self, judged: &[Generated]) -> Vec<Generated> {
        let known: BTreeSet<_> =
            judged.iter().filter_map(|it| self.folder.link_towards(&it.path)).collect();
        let mut links = Vec::new();
        for &target in &self.manifest.targets {
            for id in self.manifest.list(Kind::Skill).ids() {
                let folder = subpath::join(target.layout().skills, &id);
                let main = subpath::join(&folder, SKILL_MD);
                if !self.rendering.outputs.contains_key(&main)
                    || self.folder.link_towards(&folder).is_some()
                {
                    continue;
                }
                for link in
                    self.folder.links_in(&folder).into_iter().filter(|it| !known.contains(&**it))
                {
                    let source = self.manifest.main_file(Kind::Skill, &id);
                    let file = Generated { source, target: Some(target), ..self.as_it_is(&link) };
                    links.push(
                        file.stuck(State::Symlink, tr!("projects-state-symlink", link = link)),
                    );
                }
            }
        }
        links
    }

    /// Before it is judged: nothing is to be done, and the lock keeps what it says.
    fn as_it_is(&self, path: &str) -> Generated {
        let (output, locked) = (self.rendering.outputs.get(path), self.lock.files.get(path));
        let source = output.map(|it| &it.edited_in).or(locked.map(|it| &it.source));
        let is_its =
            |it: &Target| it.holds(path) || it.layout().mcp.is_some_and(|(file, _)| file == path);
        let keep = Remedy { edit: None, locked: locked.cloned() };
        Generated {
            path: path.to_owned(),
            source: source.cloned().unwrap_or_default(),
            target: output.map(|it| it.target).or_else(|| Target::ALL.into_iter().find(is_its)),
            state: State::Current,
            needs_force: false,
            message: String::new(),
            now: None,
            wanted: None,
            usual: keep.clone(),
            forced: keep,
        }
    }
}

fn text_of(file: &TreeFile) -> String {
    String::from_utf8_lossy(&file.bytes).into_owned()
}
