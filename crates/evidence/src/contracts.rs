//! Contracts: tasks whose outcome a program decides, from `evals/contracts.json`.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::{Translations, tr};
use skillmark_skill::{Skill, hash};

use crate::json::{self, BrokenFile, text_field};
use crate::results::CaseHash;

pub const CONTRACTS_JSON: &str = "evals/contracts.json";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contracts {
    pub skill: String,
    pub tasks: Vec<ContractTask>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContractTask {
    pub id: String,
    pub prompt: String,
    /// The text of each file that the task starts with, by path as written.
    pub files: BTreeMap<String, String>,
    /// Its own, or else the file's.
    pub contracts: Vec<Contract>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contract {
    /// Its id: results are grouped by it.
    pub desc: String,
    #[serde(rename = "descI18n", default, skip_serializing_if = "Translations::is_empty")]
    pub translations: Translations,
    #[serde(flatten)]
    pub term: Term,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Term {
    FilesAddedMatching {
        glob: String,
    },
    NoFilesMatching {
        glob: String,
    },
    FileContains {
        glob: String,
        regex: String,
        #[serde(default)]
        encoding: Encoding,
    },
    CommandSucceeds {
        cmd: String,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    #[default]
    #[serde(alias = "utf-8")]
    Utf8,
    Latin1,
}

/// What a gain record rests on. A missing or broken file has no tasks.
pub fn hashes(skill: &Skill) -> Vec<CaseHash> {
    let contracts = Contracts::of(skill).and_then(Result::ok);
    contracts.iter().flat_map(|it| &it.tasks).map(ContractTask::hash).collect()
}

impl Contracts {
    /// `None` for a skill without the file.
    pub fn of(skill: &Skill) -> Option<Result<Self, BrokenFile>> {
        Some(Self::parse(CONTRACTS_JSON, skill.read_text(CONTRACTS_JSON)?))
    }

    pub fn parse(file: &str, text: Result<&str, String>) -> Result<Self, BrokenFile> {
        Self::read(&json::parse(file, text)?).map_err(|message| BrokenFile::new(file, message))
    }

    fn read(root: &Value) -> Result<Self, String> {
        let skill = text_field(root, "skill").ok_or_else(|| tr!("gain-no-skill"))?;
        let listed = root["tasks"].as_array().filter(|tasks| !tasks.is_empty());
        let shared = read_contracts(&root["contracts"])?;
        let (mut tasks, mut ids) = (Vec::new(), HashSet::new());
        for (position, task) in (1..).zip(listed.ok_or_else(|| tr!("gain-no-tasks"))?) {
            let id =
                text_field(task, "id").or_else(|| task["id"].as_number().map(|it| it.to_string()));
            let id = id.unwrap_or_else(|| position.to_string());
            let task = if ids.insert(id.clone()) {
                ContractTask::read(&id, task, &shared)
            } else {
                Err(tr!("gain-same-id"))
            };
            tasks.push(task.map_err(|cause| tr!("gain-in-task", id = id, cause = cause))?);
        }
        Ok(Self { skill, tasks })
    }
}

impl ContractTask {
    fn read(id: &str, task: &Value, shared: &[Contract]) -> Result<Self, String> {
        let prompt = text_field(task, "prompt").ok_or_else(|| tr!("gain-no-prompt"))?;
        let files = Option::deserialize(&task["files"]).map_err(|_| tr!("gain-bad-files"))?;
        let own = read_contracts(&task["contracts"])?;
        let contracts = if own.is_empty() { shared.to_vec() } else { own };
        if contracts.is_empty() {
            return Err(tr!("gain-no-contracts"));
        }
        Ok(Self { id: id.to_owned(), prompt, files: files.unwrap_or_default(), contracts })
    }

    /// Layout, the order of keys and translations do not change it.
    pub fn hash(&self) -> CaseHash {
        let terms: Vec<_> = self.contracts.iter().map(|it| (&it.desc, &it.term)).collect();
        let definition = serde_json::json!([self.prompt, self.files, terms]);
        CaseHash { id: self.id.clone(), sha256: hash::bytes(definition.to_string()) }
    }
}

fn read_contracts(list: &Value) -> Result<Vec<Contract>, String> {
    let items = match list {
        Value::Null => return Ok(Vec::new()),
        Value::Array(items) => items,
        _ => return Err(tr!("gain-not-a-list")),
    };
    let mut seen = HashSet::new();
    let read = |(position, item): (u32, &Value)| {
        let desc =
            text_field(item, "desc").ok_or_else(|| tr!("gain-no-desc", position = position))?;
        let fault = |cause| tr!("gain-in-contract", desc = &desc, cause = cause);
        if !seen.insert(desc.clone()) {
            return Err(fault(tr!("gain-same-desc")));
        }
        Contract::deserialize(item).map_err(|error| fault(format!("{error}.")))
    };
    (1..).zip(items).map(read).collect()
}
