//! The forms for tasks, trigger queries and goldens.

use skillmark_app::authoring::Applied;
use skillmark_app::forms::{
    CaseSaved, EvalsPage, GoldenDraft, GoldenForm, QueryCheck, TaskCheck, TaskDraft, TriggerDraft,
    TriggersAdded, pasted_queries,
};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn evals(handle: AppHandle, id: String) -> Reply<EvalsPage> {
    with_core(handle, move |core| core.evals(&id)).await
}

#[command]
pub async fn check_task(
    handle: AppHandle,
    id: String,
    token: Option<String>,
    draft: TaskDraft,
) -> Reply<TaskCheck> {
    with_core(handle, move |core| core.check_task(&id, token.as_deref(), &draft)).await
}

#[command]
pub async fn add_task(
    handle: AppHandle,
    id: String,
    draft: TaskDraft,
    closes: Option<String>,
) -> Reply<CaseSaved> {
    with_core(handle, move |core| core.add_task(&id, &draft, closes.as_deref())).await
}

#[command]
pub async fn change_task(
    handle: AppHandle,
    id: String,
    token: String,
    draft: TaskDraft,
) -> Reply<CaseSaved> {
    with_core(handle, move |core| core.change_task(&id, &token, &draft)).await
}

#[command]
pub async fn remove_task(handle: AppHandle, id: String, token: String) -> Reply<Applied> {
    with_core(handle, move |core| core.remove_task(&id, &token)).await
}

#[command]
pub async fn check_pasted(handle: AppHandle, id: String, text: String) -> Reply<Vec<QueryCheck>> {
    with_core(handle, move |core| core.check_triggers(&id, None, &pasted_queries(&text))).await
}

#[command]
pub async fn check_trigger(
    handle: AppHandle,
    id: String,
    token: String,
    query: String,
) -> Reply<Vec<QueryCheck>> {
    with_core(handle, move |core| core.check_triggers(&id, Some(&token), &[query])).await
}

#[command]
pub async fn add_triggers(
    handle: AppHandle,
    id: String,
    text: String,
    fires: bool,
) -> Reply<TriggersAdded> {
    with_core(handle, move |core| core.add_triggers(&id, &pasted_queries(&text), fires)).await
}

#[command]
pub async fn change_trigger(
    handle: AppHandle,
    id: String,
    token: String,
    draft: TriggerDraft,
) -> Reply<Applied> {
    with_core(handle, move |core| core.change_trigger(&id, &token, &draft)).await
}

#[command]
pub async fn remove_trigger(handle: AppHandle, id: String, token: String) -> Reply<Applied> {
    with_core(handle, move |core| core.remove_trigger(&id, &token)).await
}

#[command]
pub async fn golden_forms(handle: AppHandle, id: String) -> Reply<Vec<GoldenForm>> {
    with_core(handle, move |core| core.golden_forms(&id)).await
}

#[command]
pub async fn add_golden(handle: AppHandle, id: String, draft: GoldenDraft) -> Reply<CaseSaved> {
    with_core(handle, move |core| core.add_golden(&id, &draft)).await
}

#[command]
pub async fn change_golden(
    handle: AppHandle,
    id: String,
    token: String,
    draft: GoldenDraft,
) -> Reply<CaseSaved> {
    with_core(handle, move |core| core.change_golden(&id, &token, &draft)).await
}

#[command]
pub async fn remove_golden(handle: AppHandle, id: String, token: String) -> Reply<Applied> {
    with_core(handle, move |core| core.remove_golden(&id, &token)).await
}
