//! Native notifications. A click on one opens its skill or run, or the Inbox for a summary.

use std::fs;
use std::path::PathBuf;

use skillmark_app::inert_line;
use skillmark_app::plans::PlanNotice;
use skillmark_app::views::Alert;
use tauri::{AppHandle, Manager};
use tauri_plugin_notification::NotificationExt;

use crate::ipc::Destination;
use crate::navigation;

const SKILL: &str = "skill";
const TREE: &str = "tree";

/// Call before the first [`show`]: only later notifications report their clicks.
pub fn handle_clicks(handle: &AppHandle) {
    let clicked = handle.clone();
    let registered = handle.notification().on_action(move |action| {
        let extra = |key| Some(action.notification()?.extra().get(key)?.as_str()?.to_owned());
        let skill = extra(SKILL).map(|id| Destination::Skill { id });
        let run = extra(TREE).map(|tree| Destination::Plan { tree });
        navigation::go_to(&clicked, skill.or(run).unwrap_or(Destination::Inbox));
    });
    if let Err(error) = registered {
        tracing::warn!(%error, "clicks on notifications will not be noticed");
    }
}

pub fn show(handle: &AppHandle, alert: &Alert) {
    send(handle, &alert.title, &alert.body, (SKILL, alert.skill.as_deref()));
}

pub fn show_plan(handle: &AppHandle, notice: &PlanNotice) {
    send(handle, &notice.title, &notice.body, (TREE, Some(&notice.tree)));
}

fn send(handle: &AppHandle, title: &str, body: &str, (key, page): (&str, Option<&str>)) {
    if !crate::core(handle).preferences().notifications {
        return;
    }
    let mut body = body.lines().map(inert_line).collect::<Vec<_>>().join("\n");
    let mut notification = handle.notification().builder();
    if cfg!(target_os = "linux") {
        // Notification servers read the body as markup, and the title as text.
        body = body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        if let Some(icon) = icon_file(handle) {
            notification = notification.icon(icon.to_string_lossy());
        }
    }
    let title = inert_line(title);
    if let Err(error) = notification.title(title).body(body).extra(key, page).show() {
        tracing::warn!(%error, "a notification could not be shown");
    }
}

/// The server needs a file, and a build that is run in place has installed none.
fn icon_file(handle: &AppHandle) -> Option<PathBuf> {
    let folder = handle.path().app_cache_dir().ok()?;
    let file = folder.join("notification.png");
    if !file.exists() {
        fs::create_dir_all(&folder).ok()?;
        fs::write(&file, include_bytes!("../../icons/tray-attention.png")).ok()?;
    }
    Some(file)
}
