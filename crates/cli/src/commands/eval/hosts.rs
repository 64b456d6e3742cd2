//! `eval hosts`: what the window's Settings screen shows of the hosts, and sets.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::evals::HostsPage;
use skillmark_app::evals::trials::hosts::{DetectedHost, HostId};
use skillmark_app::{App, Error, Result, tr};

use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{GOOD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Hosts {
    /// The host to set up; with none, only list them
    host: Option<HostId>,
    /// Run this program, and search no further
    #[arg(long, value_name = "PATH", requires = "host", group = "change")]
    program: Option<PathBuf>,
    /// For `api`: the base URL of an OpenAI-compatible server
    #[arg(long, value_name = "URL", requires = "host", group = "change")]
    endpoint: Option<String>,
    /// Forget the program or the endpoint
    #[arg(long, requires = "host", group = "change")]
    reset: bool,
    #[command(flatten)]
    format: Format,
}

impl Hosts {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let sets_endpoint = self.endpoint.is_some();
        match self.host {
            Some(HostId::Api) if sets_endpoint || self.reset => {
                app.set_api_endpoint(self.endpoint)?
            }
            Some(_) if sets_endpoint => return Err(Error::invalid(tr!("run-endpoint-for-api"))),
            Some(host) if self.program.is_some() || self.reset => {
                app.set_host_program(host, self.program.as_deref())?;
            }
            _ => {}
        }
        let mut page = app.hosts()?;
        page.hosts.retain(|found| self.host.is_none_or(|host| host == found.host));
        self.format.print(&page, as_text).map(|()| Outcome::Met)
    }
}

fn as_text(page: &mut Page, HostsPage { hosts, api_endpoint, .. }: &HostsPage) {
    let row = |found: &DetectedHost| {
        let place = match (&found.problem, &found.program) {
            _ if found.host == HostId::Api => {
                (SOFT, api_endpoint.clone().unwrap_or_else(|| tr!("run-no-endpoint")))
            }
            (Some(problem), _) => (WARN, problem.message.clone()),
            (None, Some(path)) if found.is_override => (SOFT, tr!("run-program-set", path = path)),
            (None, path) => (SOFT, path.clone().unwrap_or_default()),
        };
        [
            (PLAIN, found.host.as_str().to_owned()),
            (GOOD, found.version.clone().unwrap_or_default()),
            place,
        ]
    };
    page.table(0, &hosts.iter().map(row).collect::<Vec<_>>());
}
