//! What a scan found, kept so that an edit costs the same in a library of any size.

use std::path::PathBuf;
use std::sync::Arc;

use super::interest::{Interest, Work};
use crate::App;
use crate::library::{Library, Shelf, Ties, check_suites};

/// More edited skills than this are left to a scan, which shows its progress.
const MOST_EDITS: usize = 250;

pub struct Stock {
    pub library: Arc<Library>,
    pub shelf: Shelf,
    pub interest: Interest,
    ties: Ties,
}

#[derive(Default)]
pub struct Renewal {
    /// The places on the shelf of the entries that may have changed.
    pub entries: Vec<usize>,
    pub needs_scan: bool,
}

impl Stock {
    /// Every skill of `library` has been read.
    pub fn of(app: &App, library: Library) -> Self {
        let (shelf, ties) = rayon::join(|| Shelf::of(app, &library), || Ties::of(&library));
        // Only now is it known which settings files were wanted.
        let interest = Interest::of(app, &library);
        Self { library: Arc::new(library), shelf, interest, ties }
    }

    /// Reads again the skills and suites that `work` names, and renews the cards that they bear on.
    pub fn renew(&mut self, app: &App, work: &Work) -> Renewal {
        if work.skills.len() > MOST_EDITS {
            return Renewal { needs_scan: true, ..Renewal::default() };
        }
        // A skill that is being removed must not show as broken until the scan finds it gone.
        let stands = |&skill: &usize| {
            self.library
                .skill(skill)
                .is_some_and(|(found, it)| found.real.join(&it.main_file).exists())
        };
        let edited: Vec<_> = work.skills.iter().copied().filter(stands).collect();
        let before = reach(&self.library, &edited);
        let library = Arc::make_mut(&mut self.library);
        library.verify(app, &edited);
        if work.suites || edited.iter().any(|&skill| lies_among_suites(library, skill)) {
            library.suites = check_suites(app, &library.survey.nodes);
        }
        let relatives = self.ties.relatives(library, &edited);
        Renewal {
            entries: self.shelf.renew(app, library, &relatives),
            needs_scan: edited.len() < work.skills.len() || reach(library, &edited) != before,
        }
    }
}

fn lies_among_suites(library: &Library, skill: usize) -> bool {
    let folder = &library.survey.discovery.skills[skill].real;
    library.suites.iter().any(|suite| folder.starts_with(&suite.node.root))
}

/// The paths that the suites and these skills rest on. When they change, so must the watches.
fn reach(library: &Library, skills: &[usize]) -> Vec<PathBuf> {
    let elsewhere =
        skills.iter().filter_map(|&it| library.skill(it)).flat_map(|it| &it.1.elsewhere);
    let of_suites = library.suites.iter().flat_map(|suite| {
        let inputs = suite.check.inputs.iter().map(|input| suite.node.root.join(&input.path));
        inputs.chain(suite.subject_folder.clone())
    });
    elsewhere.cloned().chain(of_suites).collect()
}
