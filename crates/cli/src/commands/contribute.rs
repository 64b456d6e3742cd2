use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skillmark_app::contribute::{
    Contributed, ContributedFile, Contribution, ContributionChoice, ContributionRoute,
};
use skillmark_app::{App, Error, Result, tr};
use skillmark_messages::Join;

use super::{Asking, words};
use crate::Outcome;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Contribute {
    /// An installed skill's name or folder
    skill: PathBuf,
    /// What the change does, for the title
    #[arg(long, short, value_name = "TEXT", default_value = "", hide_default_value = true)]
    message: String,
    /// Send it to this source, and not to the one on record
    #[arg(long, value_name = "SOURCE")]
    to: Option<String>,
    /// Leave this file or folder out
    #[arg(long, value_name = "PATH")]
    exclude: Vec<String>,
    /// Send this file, though it is not ticked at first
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    /// Write a patch file, and push nothing
    #[arg(long, value_name = "FILE")]
    patch: Option<PathBuf>,
    /// With --patch, replace the file if it is there
    #[arg(long, requires = "patch")]
    force: bool,
    #[command(flatten)]
    asking: Asking,
}

impl Contribute {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let to = self.to.as_deref().map(|text| app.address_of(text)).transpose()?;
        let draft = app.draft_contribution(&app.locate_among_installed(&self.skill)?, to)?;
        let mut view = draft.view.clone();
        self.tick(&mut view.files)?;
        let is_text = !self.asking.format.json;
        if is_text {
            preview(&view).print()?;
        }
        let answer = |view: &Contribution, result: Option<&Contributed>| {
            let document = json!({ "contribution": view, "result": result });
            self.asking
                .format
                .print(&document, |page, _| result.into_iter().for_each(|it| outcome(page, it)))
        };
        if view.files.is_empty() || self.asking.dry_run {
            return answer(&view, None).map(|()| Outcome::Met);
        }
        if self.asking.can_ask() {
            let_the_user_tick(&mut view.files)?;
        }

        let files = view.files.iter().filter(|it| it.ticked).map(|it| it.change.path.clone());
        let choice = ContributionChoice {
            files: files.collect(),
            description: self.message.clone(),
            token: view.token.clone(),
        };
        let (title, branch) = draft.names(&choice).map_err(|error| {
            match view.files.iter().any(|it| it.can_send) {
                true if choice.files.is_empty() => {
                    error.with_hint(tr!("cli-contribute-include-hint"))
                }
                _ => error,
            }
        })?;
        let pushes = self.patch.is_none() && view.route != ContributionRoute::Patch;
        if pushes && !self.asking.yes {
            terminal::tell(&tr!("cli-contribute-commit", title = title));
            terminal::tell(&tr!("cli-contribute-branch", branch = branch));
            terminal::tell(&view.consequence);
            self.asking.confirm(&tr!("cli-contribute-ask"))?;
        }
        let result = match &self.patch {
            Some(file) => app.save_contribution(&draft, &choice, file, self.force)?,
            None => app.send_contribution(&draft, &choice)?,
        };
        result.sent.iter().flat_map(|sent| sent.notes.clone()).for_each(terminal::warn);
        answer(&view, Some(&result))?;
        Ok(result.sent.is_none_or(|sent| sent.pushed_to.is_some()).into())
    }

    /// A path that matches nothing is an error, lest a slip send what was meant to stay.
    fn tick(&self, files: &mut [ContributedFile]) -> Result<()> {
        let named = self
            .include
            .iter()
            .map(|it| (it, true))
            .chain(self.exclude.iter().map(|it| (it, false)));
        for (path, is_ticked) in named {
            let start = path.trim_start_matches("./");
            let is_meant = |it: &&mut ContributedFile| {
                std::path::Path::new(&it.change.path).starts_with(start)
            };
            if files.iter_mut().filter(is_meant).map(|it| it.ticked = is_ticked).count() == 0 {
                return Err(Error::invalid(tr!("contribute-not-changed", path = path)));
            }
        }
        Ok(())
    }
}

fn preview(view: &Contribution) -> Page {
    let mut page = Page::default();
    if view.files.is_empty() {
        page.line(0, &tr!("cli-contribute-nothing", name = &view.name, source = &view.source));
        return page;
    }
    page.row(
        0,
        &[(BOLD, &tr!("cli-contribute-heading", name = &view.name, source = &view.source))],
    );
    view.warnings.iter().for_each(|warning| page.row(0, &[(WARN, warning)]));
    let ticked = view.files.iter().filter(|it| it.ticked).map(|it| it.change.clone());
    words::diffs(&mut page, &ticked.collect::<Vec<_>>());
    page.blank();
    checklist(&mut page, &view.files);
    if !view.kept_back.is_empty() {
        page.row(
            0,
            &[(SOFT, &tr!("cli-contribute-kept-back", files = view.kept_back.join_items()))],
        );
    }
    page
}

fn checklist(page: &mut Page, files: &[ContributedFile]) {
    let row = |(number, file): (usize, &ContributedFile)| {
        let tick = if file.ticked { "[x]" } else { "[ ]" };
        [
            (SOFT, number.to_string()),
            (PLAIN, tick.to_owned()),
            (PLAIN, file.change.path.clone()),
            (WARN, file.notes.join_sentences()),
        ]
    };
    page.table(0, &(1..).zip(files).map(row).collect::<Vec<_>>());
}

/// A file's diff is shown when it is ticked, so nothing is sent unseen.
fn let_the_user_tick(files: &mut [ContributedFile]) -> Result<()> {
    loop {
        let answer = terminal::ask(&tr!("cli-contribute-toggle"))?;
        if answer.is_empty() {
            return Ok(());
        }
        let mut page = Page::default();
        for place in
            answer.split([' ', ',']).filter_map(|it| it.parse::<usize>().ok()?.checked_sub(1))
        {
            let Some(file) = files.get_mut(place).filter(|file| file.can_send) else { continue };
            file.ticked = !file.ticked;
            if file.ticked {
                words::diffs(&mut page, std::slice::from_ref(&file.change));
            }
        }
        checklist(&mut page, files);
        page.print()?;
    }
}

fn outcome(page: &mut Page, Contributed { sent, patch, .. }: &Contributed) {
    if let Some((sent, url)) = sent.as_ref().and_then(|it| Some((it, it.pushed_to.as_ref()?))) {
        page.line(0, &tr!("cli-contribute-pushed", branch = &sent.branch, url = url));
        sent.pull_request
            .iter()
            .for_each(|url| page.line(0, &tr!("cli-contribute-pull-request", url = url)));
        sent.compare_url
            .iter()
            .for_each(|url| page.line(0, &tr!("cli-contribute-compare", url = url)));
        page.row(0, &[(SOFT, &tr!("cli-contribute-after"))]);
    }
    patch.iter().for_each(|path| page.line(0, &tr!("cli-contribute-patch", path = path)));
}
