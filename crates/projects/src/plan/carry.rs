//! Taking an edit of a generated file back to its source.

use skillmark_catalog::merge::merge_file;
use skillmark_messages::tr;
use skillmark_skill::subpath;
use skillmark_skill::tree::TreeFile;

use super::Planner;
use crate::problem::Checked;
use crate::render::mcp::{self, SERVERS, Transport};
use crate::render::{Body, Output, Rendering, marker};
use crate::survey::{self, Generated, State};
use crate::yaml::edit;
use crate::{ProjectProblem, Survey, content};

impl Planner<'_> {
    /// Syncs too, so that every tool gets the edit.
    pub(super) fn carry(&mut self, paths: &[String]) -> Checked<()> {
        let survey = self.sound_survey()?;
        let edited: Vec<_> =
            survey.files.iter().filter(|it| it.state == State::HandEdited).collect();
        let is_unmatched = |path: &&String| !edited.iter().any(|it| subpath::is_at(&it.path, path));
        let mut problems: Vec<_> = (paths.iter().filter(is_unmatched))
            .map(|path| ProjectProblem::invalid(path, None, tr!("projects-carry-no-edit")))
            .collect();
        let is_meant = |it: &&Generated| {
            paths.is_empty() || paths.iter().any(|path| subpath::is_at(&it.path, path))
        };
        let (lock, mut carried) = (survey.lock.clone().unwrap_or_default(), Vec::new());
        for file in edited.into_iter().filter(is_meant) {
            // An earlier file may have changed this one's source.
            let is_edited = |source| self.folder.edits.contains_key(source);
            let is_behind = survey.sources_of(&file.path).iter().any(is_edited);
            let again = is_behind.then(|| Rendering::of(&self.folder, &survey.manifest, &lock));
            let rendering = again.as_ref().unwrap_or(&survey.rendering);
            let Some(output) = rendering.outputs.get(&file.path) else { continue };
            let outcome = if let Body::Keys(_) = output.body {
                self.carry_servers(&survey, file, output)
            } else {
                carried.push(file.path.clone());
                self.carry_text(&survey, file, output)
            };
            if let Err(why) = outcome {
                problems.push(ProjectProblem::invalid(&file.path, None, why));
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        self.report.merged = self.folder.edits.keys().cloned().collect();
        self.sync(&carried)?;
        self.report.discarded.retain(|path| !carried.contains(path));
        Ok(())
    }

    fn carry_text(
        &mut self,
        survey: &Survey,
        file: &Generated,
        output: &Output,
    ) -> Result<(), String> {
        let path = &file.path;
        let ours = |bytes: &[u8]| match str::from_utf8(bytes) {
            Ok(text) if content::is_markdown(path) => TreeFile::plain(marker::as_ours(text)),
            _ => TreeFile::plain(bytes),
        };
        let both_changed = || tr!("projects-carry-both-changed", source = &file.source);
        let now = file.now.clone().unwrap_or_default();
        let first = TreeFile::plain(file.wanted.clone().unwrap_or_default());
        let lock = survey.lock.as_ref().ok_or_else(both_changed)?;
        let locked = &lock.files[path].sha256;
        let is_settled = survey.rendering.is_as_locked(&output.sources, lock);
        let mut edited = ours(&now);
        if let (true, Body::Derived(_)) = (is_settled, &output.body) {
            edited = with_our_frontmatter(&now, &first.bytes, locked)
                .map_or(edited, |it| ours(it.as_bytes()));
        }
        let base = match is_settled || first.sha256() == *locked {
            true => first,
            false => ours(&self.earlier(path, locked).ok_or_else(both_changed)?.bytes),
        };
        let rendered = match &output.body {
            Body::Copy(copy) => TreeFile::plain(&copy.bytes),
            body => TreeFile::plain(body.text().unwrap_or_default()),
        };
        let merged = merge_file(Some(&base), Some(&edited), Some(&rendered));
        self.unrender(&survey.manifest, path, output, &merged.flatten().ok_or_else(both_changed)?)
    }

    /// Only how a server is reached. An `env` value typed into a tool's file may be a secret.
    fn carry_servers(
        &mut self,
        survey: &Survey,
        file: &Generated,
        output: &Output,
    ) -> Result<(), String> {
        let cannot = |id: &str| tr!("projects-carry-server", id = id);
        let (Some((source, _)), Some((_, section))) =
            (survey.manifest.mcp_source(&self.folder), output.target.layout().mcp)
        else {
            return Err(cannot(""));
        };
        let now = survey::document(&self.folder, &file.path)?;
        let owned = survey.lock.as_ref().and_then(|it| it.files.get(&file.path)?.keys.as_ref());
        let read = |text: &str| mcp::read(&source, &TreeFile::plain(text)).unwrap_or_default();
        let mut text = self.source_file(&source)?.decode().value;
        for (index, server) in read(&text).into_iter().enumerate() {
            let (id, wanted) = (&server.id, server.entry(output.target));
            let (now, written) = (&now[section][id], owned.map_or(&wanted, |it| &it[section][id]));
            if now.is_null() || survey::holds(now, &wanted) || survey::holds(now, written) {
                continue;
            }
            if *written != wanted {
                return Err(tr!("projects-carry-both-changed", source = &source));
            }
            let set = |text: &str, key, value| {
                edit::set(text, &[SERVERS, &index.to_string(), "client", key], &value)
            };
            let edited = Transport::of_entry(now).and_then(|transport| match transport {
                Transport::Remote { url } => set(&text, "url", url.into()),
                Transport::Local { command, args } => {
                    set(&set(&text, "command", command.into())?, "args", args.into())
                }
            });
            let is_whole = |text: &String| {
                read(text).get(index).is_some_and(|it| survey::holds(now, &it.entry(output.target)))
            };
            text = edited.filter(is_whole).ok_or_else(|| cannot(id))?;
        }
        self.folder.resave(&source, &text).map_err(|problem| problem.sentence())
    }

    pub(super) fn source_file(&self, path: &str) -> Result<TreeFile, String> {
        let file = self.folder.read(path).map_err(|problem| problem.sentence())?;
        file.ok_or_else(|| tr!("projects-source-missing", path = path))
    }
}

/// ai-hub words frontmatter its own way. If the lock shows that only the body was edited, this is
/// that body under the frontmatter that we would write.
fn with_our_frontmatter(edited: &[u8], rendered: &[u8], locked: &str) -> Option<String> {
    let (head, body) = marker::split(str::from_utf8(edited).ok()?);
    let (our_head, our_body) = marker::split(str::from_utf8(rendered).ok()?);
    let as_written = format!("{head}{}\n{}", body.lines().next()?, our_body.split_once('\n')?.1);
    (skillmark_skill::hash::bytes(as_written) == locked).then(|| format!("{our_head}{body}"))
}
