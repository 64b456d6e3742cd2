//! What went wrong, and what to do about it.

use std::io;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use skillmark_messages::tr;

use super::HostId;
use crate::literals::regex;
use crate::{Failure, FailureCause, Mode, Trial};

static NO_LOGIN: LazyLock<Regex> = LazyLock::new(|| {
    words(
        r"\b401\b|unauthori[sz]ed|authenticat|not logged in|/login|api[ _-]?key|auth method|missing environment variable|log ?in again|sign in",
    )
});
static QUOTA: LazyLock<Regex> = LazyLock::new(|| {
    words(
        r"\b429\b|quota|(rate|usage|session|weekly)[ _-]?limit|hit your limit|credit balance|billing|insufficient balance|resource.exhausted",
    )
});

fn words(pattern: &str) -> Regex {
    regex(&format!("(?i){pattern}"))
}

/// An error in the host's own words. Most hosts give no code, so the words decide the advice.
pub(super) fn reported(host: HostId, status: Option<u64>, text: &str) -> Failure {
    let message = tr!("host-reported", host = host.label(), text = text.trim());
    if matches!(status, Some(402 | 429)) || (status != Some(401) && QUOTA.is_match(text)) {
        Failure::new(FailureCause::Quota, message, tr!("host-quota-advice"))
    } else if matches!(status, Some(401 | 403)) || NO_LOGIN.is_match(text) {
        Failure::new(FailureCause::NoLogin, message, login_advice(host))
    } else if text.contains("timed out") {
        Failure::new(FailureCause::Timeout, message, tr!("host-timeout-advice"))
    } else if host == HostId::Api {
        Failure::other(message, tr!("host-api-advice"))
    } else {
        Failure::other(message, tr!("host-error-advice", program = host.program_name()))
    }
}

fn login_advice(host: HostId) -> String {
    match host {
        HostId::Api => tr!("host-key-advice", variable = "OPENAI_API_KEY"),
        HostId::Codewhale => tr!("host-key-advice", variable = "DEEPSEEK_API_KEY"),
        _ => tr!("host-login-advice", program = host.program_name()),
    }
}

pub(super) fn timed_out(host: HostId, limit: Duration) -> Failure {
    let message = tr!("host-timeout", host = host.label(), seconds = limit.as_secs());
    Failure::new(FailureCause::Timeout, message, tr!("host-timeout-advice"))
}

pub(super) fn unreadable(message: String) -> Failure {
    Failure::new(FailureCause::Unreadable, message, tr!("host-unreadable-advice"))
}

pub(super) fn cannot_start(host: HostId, error: &io::Error) -> Failure {
    missing(host, tr!("host-cannot-start", host = host.label(), cause = error.to_string()))
}

pub(super) fn missing(host: HostId, message: String) -> Failure {
    let advice = tr!("host-missing-advice", host = host.label());
    Failure::new(FailureCause::MissingProgram, message, advice)
}

pub(super) fn no_workspace(error: io::Error) -> Failure {
    let message = tr!("host-no-workspace", cause = error.to_string());
    Failure::other(message, tr!("host-no-workspace-advice"))
}

/// Refuses a trial that asks for more than the host can do.
pub(super) fn check_able(host: HostId, trial: &Trial) -> Result<(), Failure> {
    let abilities = host.abilities();
    let is_able = match trial.mode {
        Mode::Trigger { .. } => abilities.triggers,
        Mode::Task => abilities.tasks,
        Mode::Text => true,
    };
    if is_able && (abilities.neighbours || !trial.with_neighbours) {
        return Ok(());
    }
    Err(Failure::other(tr!("host-unable", host = host.label()), tr!("host-unable-advice")))
}
