//! Real git repositories to use as sources, on disk and over loopback HTTP.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::TestHome;

/// A working folder `upstream/<name>`, which publishes to the bare `remotes/<name>.git`.
pub struct Upstream<'a> {
    home: &'a TestHome,
    /// Write files below it with the home's own methods, then [`Self::publish`].
    pub folder: String,
    pub bare: String,
}

impl TestHome {
    /// A home whose commands find git, and in which git knows its user.
    pub fn with_git() -> Self {
        let mut home = Self::new();
        home.set("PATH", &format!("~/bin:{}", std::env::var("PATH").unwrap()));
        home.set("GIT_CONFIG_NOSYSTEM", "1");
        // `owner/repo` leads to `remotes/owner/repo.git`, and never to GitHub.
        let remotes = home.path("remotes").display().to_string();
        let identity = "[user]\nname = Test\nemail = test@example.com\n";
        let github = format!("[url \"file://{remotes}/\"]\ninsteadOf = https://github.com/\n");
        home.write(".gitconfig", format!("{identity}[init]\ndefaultBranch = main\n{github}"));
        home
    }

    /// With a `name` such as `acme/skills`, it can also be reached by that address.
    pub fn upstream(&self, name: &str) -> Upstream<'_> {
        let (folder, bare) = (format!("upstream/{name}"), format!("remotes/{name}.git"));
        self.tool("git", &["init", "-q", "-b", "main", &folder]).success();
        self.tool("git", &["init", "-q", "-b", "main", "--bare", &bare]).success();
        Upstream { home: self, folder, bare }
    }

    /// Serves every repository in `remotes/` until it is dropped.
    pub fn git_server(&self) -> GitServer {
        GitServer::start(self.path("remotes"))
    }
}

impl Upstream<'_> {
    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        self.home.write(&format!("{}/{path}", self.folder), contents);
        self
    }

    /// A valid skill, named after its folder.
    pub fn skill(&self, path: &str) -> &Self {
        self.home.skill(&format!("{}/{path}", self.folder));
        self
    }

    pub fn executable(&self, path: &str, contents: &str) -> &Self {
        self.write(path, contents);
        self.home.tool("chmod", &["755", &format!("{}/{path}", self.folder)]).success();
        self
    }

    /// Commits everything, pushes every branch and tag, and returns the commit.
    pub fn publish(&self) -> String {
        self.git(&["add", "-A"]);
        self.git(&["commit", "-q", "--allow-empty", "-m", "Change"]);
        self.git(&[
            "push",
            "-q",
            &self.url(),
            "refs/heads/*:refs/heads/*",
            "refs/tags/*:refs/tags/*",
        ]);
        self.git(&["rev-parse", "HEAD"])
    }

    pub fn url(&self) -> String {
        format!("file://{}", self.home.path(&self.bare).display())
    }

    /// Runs git in the working folder, and returns what it printed.
    pub fn git(&self, arguments: &[&str]) -> String {
        self.git_in(&self.folder, arguments)
    }

    pub fn bare_git(&self, arguments: &[&str]) -> String {
        self.git_in(&self.bare, arguments)
    }

    fn git_in(&self, folder: &str, arguments: &[&str]) -> String {
        let run = self.home.tool("git", &[&["-C", folder], arguments].concat());
        run.success().stdout.trim_end().to_owned()
    }
}

/// `git http-backend` behind a port on loopback.
pub struct GitServer {
    address: SocketAddr,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    is_over: AtomicBool,
    is_private: AtomicBool,
    requests: AtomicUsize,
}

impl GitServer {
    fn start(remotes: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = server.state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !state.is_over.load(SeqCst))
            {
                state.requests.fetch_add(1, SeqCst);
                let _ = answer(stream, &remotes, state.is_private.load(SeqCst));
            }
        });
        server
    }

    pub fn url(&self, name: &str) -> String {
        format!("http://{}/{name}.git", self.address)
    }

    pub fn requests(&self) -> usize {
        self.state.requests.load(SeqCst)
    }

    /// From now on it lets in only the user `test` with the password `test`.
    pub fn require_password(&self) {
        self.state.is_private.store(true, SeqCst);
    }
}

impl Drop for GitServer {
    fn drop(&mut self) {
        self.state.is_over.store(true, SeqCst);
        let _ = TcpStream::connect(self.address);
    }
}

fn answer(mut stream: TcpStream, remotes: &Path, is_private: bool) -> io::Result<()> {
    let mut reader = BufReader::new(stream.try_clone()?);
    let head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head: Vec<_> = head.collect();
    let header = |name: &str| {
        let pairs = head.iter().filter_map(|line| line.split_once(": "));
        pairs.rev().find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    };
    let mut body = vec![0; header("Content-Length").parse().unwrap_or(0)];
    reader.read_exact(&mut body)?;
    if is_private && header("Authorization") != "Basic dGVzdDp0ZXN0" {
        return stream.write_all(
            b"HTTP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"git\"\r\n\r\n",
        );
    }

    let mut request = head.first().ok_or(io::ErrorKind::UnexpectedEof)?.split(' ');
    let (method, target) = (request.next().unwrap(), request.next().unwrap());
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let mut backend = Command::new("git");
    backend.arg("http-backend").env_clear().env("PATH", std::env::var("PATH").unwrap());
    backend.env("GIT_PROJECT_ROOT", remotes).envs([
        ("GIT_HTTP_EXPORT_ALL", "1"),
        ("REMOTE_USER", "test"),
        ("REQUEST_METHOD", method),
        ("PATH_INFO", path),
        ("QUERY_STRING", query),
        ("CONTENT_TYPE", header("Content-Type")),
        ("HTTP_CONTENT_ENCODING", header("Content-Encoding")),
        ("GIT_PROTOCOL", header("Git-Protocol")),
    ]);
    let mut backend =
        backend.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let sent = backend.stdin.take().unwrap().write_all(&body);
    let reply = backend.wait_with_output()?.stdout;
    sent?;
    let status = reply.strip_prefix(b"Status: ").map_or(&b"200"[..], |rest| &rest[..3]);
    stream.write_all(&[b"HTTP/1.0 ", status, b" Answer\r\n", &reply].concat())
}
