//! Results that `claude plugin eval` and skill-creator left.

use skillmark_evidence::cases::Cases;
pub use skillmark_evidence::contrast::{Contrast, PassRate};
pub use skillmark_evidence::results::imports::{ImportedCase, ImportedResult, ImportedResults};
use skillmark_skill::Skill;

use crate::{App, Result};

impl App {
    /// Read from disk. They count towards no level and no card.
    pub fn imported_results(&self, id: &str) -> Result<ImportedResults> {
        let skill = Skill::load(&self.entry(id)?.dir);
        Ok(ImportedResults::read(&skill, &Cases::read(&skill)))
    }
}
