//! One commit, made from bytes alone: no working tree, filter or hook has a say in it.

use skillmark_messages::tr;
use skillmark_skill::tree::TreeFile;

use super::{Edit, Target};
use crate::sources::mirror::{Mirror, gist};
use crate::sources::{Address, Cache, SourcePlace};
use crate::{Error, Result};

pub(super) const OUTGOING: &str = "refs/skillmark/outgoing";

pub struct Proposal<'a> {
    pub target: &'a Target,
    pub edits: Vec<&'a Edit>,
    /// Of the commit and of the pull request.
    pub title: String,
    pub body: String,
}

impl Proposal<'_> {
    /// As `git format-patch` writes it, for `git am` or `git apply` at the source's root.
    pub fn patch(&self, cache: &Cache) -> Result<Vec<u8>> {
        let address = &self.target.checkout.address;
        let scratch = Address::of(SourcePlace::Git("patches".to_owned()));
        let mirror = cache.mirror(if address.url().is_some() { address } else { &scratch })?;
        self.commit(&mirror)?;
        // Unlike `format-patch`, this takes no notice of the user's settings for diffs and mail.
        let format = ["diff-tree", "--pretty=email", "--stat", "--patch", "--binary", OUTGOING];
        Ok(mirror.git(&format).output()?)
    }

    /// Leaves it at [`OUTGOING`], and returns its id.
    pub(super) fn commit(&self, mirror: &Mirror) -> Result<String> {
        let identity = |role| {
            let told = mirror.git(&["var", role]).attempt()?.map_err(|complaint| {
                let cause = gist(complaint.lines().last().unwrap_or_default());
                Error::invalid(tr!("contribute-no-identity", cause = cause))
                    .with_hint(tr!("contribute-no-identity-hint"))
            })?;
            Ok::<_, Error>(String::from_utf8_lossy(&told).trim().to_owned())
        };
        let (author, committer) = (identity("GIT_AUTHOR_IDENT")?, identity("GIT_COMMITTER_IDENT")?);
        let head = format!("commit {OUTGOING}\nauthor {author}\ncommitter {committer}\n");

        let mut stream = Stream(format!("reset {OUTGOING}\n").into_bytes());
        let tip = self.target.checkout.commit.as_ref().filter(|_| self.target.branch.is_some());
        if tip.is_none() {
            // A folder or an archive has no commit to build on.
            stream.text(&head).data(b"Before\n");
            self.edits.iter().for_each(|edit| stream.file(&edit.to, edit.before.as_ref()));
        }
        stream.text(&head).data(format!("{}\n\n{}\n", self.title, self.body).as_bytes());
        stream.text(&tip.map(|tip| format!("from {tip}\n")).unwrap_or_default());
        self.edits.iter().for_each(|edit| stream.file(&edit.to, edit.after.as_ref()));
        mirror.git(&["fast-import", "--quiet", "--force"]).reading(&stream.0)?.output()?;
        Ok(mirror.git(&["rev-parse", OUTGOING]).text()?)
    }
}

/// The input of `git fast-import`.
struct Stream(Vec<u8>);

impl Stream {
    fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend(text.as_bytes());
        self
    }

    fn data(&mut self, bytes: &[u8]) {
        self.text(&format!("data {}\n", bytes.len())).0.extend(bytes);
        self.text("\n");
    }

    fn file(&mut self, path: &str, file: Option<&TreeFile>) {
        let path = path.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        match file {
            Some(file) => {
                let mode = if file.is_executable { "100755" } else { "100644" };
                self.text(&format!("M {mode} inline \"{path}\"\n")).data(&file.bytes);
            }
            None => self.0.extend(format!("D \"{path}\"\n").as_bytes()),
        }
    }
}
