//! New skills, and evals from past conversations.

use skillmark_app::authoring::Created;
use skillmark_app::forms::CaseSaved;
use skillmark_app::starting::NewSkillCheck;
use skillmark_app::usage::{ConversationText, Conversations};
use tauri::{AppHandle, command};

use super::{Reply, with_core};

#[command]
pub async fn check_new_skill(
    handle: AppHandle,
    home: String,
    name: String,
    description: String,
) -> Reply<NewSkillCheck> {
    with_core(handle, move |core| {
        Ok(core.check_new_skill(&core.known_home(&home)?, &name, &description))
    })
    .await
}

#[command]
pub async fn new_skill(
    handle: AppHandle,
    home: String,
    name: String,
    description: String,
) -> Reply<Created> {
    with_core(handle, move |core| {
        Ok(core.new_skill(&core.known_home(&home)?, &name, &description, None)?.skill)
    })
    .await
}

#[command]
pub async fn conversations(handle: AppHandle, id: String) -> Reply<Conversations> {
    with_core(handle, move |core| core.conversations(&id)).await
}

#[command]
pub async fn conversation(
    handle: AppHandle,
    id: String,
    conversation: String,
) -> Reply<ConversationText> {
    with_core(handle, move |core| core.conversation(&id, &conversation)).await
}

#[command]
pub async fn add_from_conversation(
    handle: AppHandle,
    id: String,
    conversation: String,
) -> Reply<CaseSaved> {
    with_core(handle, move |core| core.add_from_conversation(&id, &conversation)).await
}
