//! The site that hosts a repository: its pages, and GitHub's `gh`.

use std::process::Stdio;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use skillmark_messages::tr;
use skillmark_platform::processes;
use skillmark_skill::Environment;

use crate::sources::Address;

const IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

pub struct Forge<'a> {
    host: &'a str,
    /// `owner/repo`.
    repository: &'a str,
    is_github: bool,
    environment: &'a Environment,
}

impl<'a> Forge<'a> {
    /// `None` unless it is on GitHub or GitLab.
    pub fn of(address: &'a Address, environment: &'a Environment) -> Option<Self> {
        let (host, repository) = address.hosted_at()?;
        let is_github =
            host == "github.com" || environment.get("GH_HOST").is_some_and(|it| it == host);
        let is_known = is_github || host.starts_with("gitlab.");
        is_known.then_some(Self { host, repository, is_github, environment })
    }

    /// It uses no network.
    pub fn has_gh(&self) -> bool {
        self.is_github && self.gh(&["--version"]).is_ok()
    }

    /// Makes the user's fork, or finds the one that they have. Returns it as `owner/repo`.
    pub(super) fn fork(&self) -> Result<String, String> {
        let forks = format!("repos/{}/forks", self.repository);
        let name = self.gh(&[
            "api",
            "--hostname",
            self.host,
            "--method",
            "POST",
            &forks,
            "--jq",
            ".full_name",
        ])?;
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_./".contains(it);
        if name.matches('/').count() == 1 && name.chars().all(is_plain) {
            Ok(name)
        } else {
            Err(tr!("contribute-gh-answer", answer = name))
        }
    }

    /// `url` with another repository of this host in it, so that it is reached in the same way.
    pub(super) fn url_of(&self, url: &str, repository: &str) -> String {
        let start = url.rfind(self.repository).unwrap_or(url.len());
        format!("{}{repository}.git", &url[..start])
    }

    /// `head` is a branch, or `owner:branch` in a fork. Returns the pull request's URL.
    pub(super) fn open_pull_request(
        &self,
        base: &str,
        head: &str,
        title: &str,
        body: &str,
    ) -> Result<String, String> {
        let repository = format!("{}/{}", self.host, self.repository);
        let options = [
            ("repo", &*repository),
            ("base", base),
            ("head", head),
            ("title", title),
            ("body", body),
        ];
        let options = options.map(|(name, value)| format!("--{name}={value}"));
        let arguments: Vec<_> =
            ["pr", "create"].into_iter().chain(options.iter().map(String::as_str)).collect();
        let answer = self.gh(&arguments)?;
        let url = answer.lines().rfind(|line| line.starts_with("https://")).map(str::to_owned);
        url.ok_or_else(|| tr!("contribute-gh-answer", answer = &answer))
    }

    /// The page on which a pull request is opened by hand.
    pub(super) fn compare_url(&self, base: &str, head: &str) -> String {
        let encoded = |text| utf8_percent_encode(text, IN_URL).to_string();
        let (base, head) = (encoded(base), encoded(head).replace("%3A", ":"));
        let home = format!("https://{}/{}", self.host, self.repository);
        if self.is_github {
            format!("{home}/compare/{base}...{head}?expand=1")
        } else {
            let field = |name| format!("merge_request%5B{name}_branch%5D");
            format!(
                "{home}/-/merge_requests/new?{}={head}&{}={base}",
                field("source"),
                field("target")
            )
        }
    }

    fn gh(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = processes::command("gh");
        command.args(arguments).env_clear().envs(self.environment.variables());
        command.envs([
            ("GH_PROMPT_DISABLED", "1"),
            ("GH_NO_UPDATE_NOTIFIER", "1"),
            ("NO_COLOR", "1"),
        ]);
        // Away from whatever repository the user is working in.
        command.current_dir(self.environment.home().unwrap_or_else(std::env::temp_dir));
        let ended = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        if ended.status.success() { Ok(text(&ended.stdout)) } else { Err(text(&ended.stderr)) }
    }
}
