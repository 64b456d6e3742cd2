//! Turning a conversation into a task and a golden that waits for approval.

use std::io::ErrorKind;
use std::path::Path;

use skillmark_evidence::cases::{ExpectationDraft, TaskCase, TaskDraft};
use skillmark_skill::text::{Text, open_regular};
use skillmark_usage::Exchange;

use super::templates::FROM_CONVERSATION;
use crate::authoring::Workbench;
use crate::forms::{CaseSaved, GoldenDraft, edit_cases, free_id, read_text_file, write_golden};
use crate::{App, Error, Result, shown, tr};

impl App {
    /// `conversation` is the id of one of [`Self::conversations`].
    pub fn add_from_conversation(&self, id: &str, conversation: &str) -> Result<CaseSaved> {
        let mut bench = self.workbench(id)?;
        let exchange = self.exchange(id, conversation)?;
        edit_cases(&mut bench, |editor| {
            editor.drop_task_placeholders()?;
            let problem = editor.check_task(&task_draft(&exchange), None).first_problem();
            problem.map_or(Ok(()), |problem| Err(Error::refused(problem)))
        })?;
        let TaskCase { id, file, .. } = add(&mut bench, &exchange)?;
        let summary = tr!("start-from-conversation", id = &id, name = bench.skill().name());
        Ok(CaseSaved { id, file, applied: self.commit(&bench, "from-conversation", summary)? })
    }
}

pub(super) fn add(bench: &mut Workbench, exchange: &Exchange) -> Result<TaskCase> {
    let id = free_id(bench.skill(), "s");
    let draft = TaskDraft { id: id.clone(), ..task_draft(exchange) };
    let task = edit_cases(bench, |editor| Ok(editor.add_task(&draft)?))?;
    let Exchange { request, answer } = exchange.clone();
    write_golden(bench, &GoldenDraft { id, input: request, output: answer })?;
    Ok(task)
}

fn task_draft(exchange: &Exchange) -> TaskDraft {
    let expectations = vec![ExpectationDraft::parse(FROM_CONVERSATION)];
    TaskDraft { prompt: exchange.request.clone(), expectations, ..TaskDraft::default() }
}

/// A file that is not a transcript is itself the request.
pub(super) fn read(path: &Path) -> Result<Exchange> {
    let name = shown(path).to_lowercase();
    let exchange = if name.ends_with(".jsonl.zst") {
        open_regular(path).and_then(Exchange::spanning_compressed)
    } else if name.ends_with(".jsonl") {
        // Only a small one can be in UTF-16, as a shell on Windows saves it.
        match Text::read(path) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                open_regular(path).and_then(Exchange::spanning)
            }
            read => read.and_then(|text| Exchange::spanning(text.value.as_bytes())),
        }
    } else {
        Ok(Some(Exchange {
            request: read_text_file(path)?.trim().to_owned(),
            answer: String::new(),
        }))
    };
    let exchange = exchange.map_err(|error| Error::reading(path, &error))?;
    exchange.filter(|it| !it.request.is_empty()).ok_or_else(|| {
        Error::invalid(tr!("start-no-request", path = shown(path)))
            .with_hint(tr!("start-no-request-hint"))
    })
}
