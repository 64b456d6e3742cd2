//! "Copy to my skills": an editable copy of a skill that its agent would overwrite.

use std::path::Path;

use skillmark_checks::fixes::{Remedy, fixes};
use skillmark_checks::is_valid_name;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::listing::{GapKind, Listing};
use skillmark_skill::names::is_approval;
use skillmark_skill::paths;
use skillmark_skill::text::read_bytes;

use super::{Applied, Created, Workbench};
use crate::{App, Error, Result, shown, tr};

impl App {
    /// The copy is made in `home`, and is called `name`. Approvals stay with the original.
    pub fn copy_skill(&self, id: &str, home: &Path, name: Option<&str>) -> Result<Created> {
        let entry = self.entry(id)?;
        if !entry.is_skill() {
            return Err(Error::refused(tr!("edit-suite")));
        }
        let declared = entry.card.name.rsplit(':').next().unwrap_or_default();
        let folder = paths::file_name(&entry.dir);
        let own_name = if is_valid_name(declared) { declared } else { &folder };
        let dir = self.place_for_skill(home, name.unwrap_or(own_name))?;
        let listing = Listing::of(&entry.dir);
        let incomplete =
            |path, cause| Error::invalid(tr!("copy-incomplete", path = path, cause = cause));
        if let Some(gap) = listing.gaps.iter().find(|gap| gap.kind != GapKind::NoContent) {
            return Err(incomplete(gap.path.clone(), gap.message.clone()));
        }
        // Such a link could lead to anything of the user's. Only the main file is taken on trust.
        let outside = listing.outside_links.iter().map(|(path, _)| path.clone());
        let left_out: Vec<_> = outside.filter(|path| *path != entry.main_file).collect();
        let is_left_out =
            |path: &str| left_out.iter().any(|link| Path::new(path).starts_with(link));

        let mut bench = Workbench::at(&dir);
        for file in
            listing.files.iter().filter(|it| !is_left_out(&it.path) && !is_approval(&it.path))
        {
            let bytes = read_bytes(&file.on_disk, TEXT_FILE_BYTES);
            let bytes = bytes.map_err(|error| incomplete(file.path.clone(), error.to_string()))?;
            bench.create_like(&file.path, bytes, &file.on_disk)?;
        }
        let renaming = fixes(bench.skill()).find(|(fix, _)| fix.key == "name");
        if let Some((fix, Remedy::Rewrite(text))) = renaming {
            bench.write_text(&fix.file, &text)?;
        }
        let summary = tr!("copy-summary", name = &entry.card.name, folder = shown(&dir));
        let applied = self.commit(&bench, "copy", summary)?;
        Ok(Created { left_out, ..self.created(&bench, applied)? })
    }

    /// For a skill that was just written. Its page opens before the next scan has found it.
    pub(crate) fn created(&self, bench: &Workbench, applied: Applied) -> Result<Created> {
        let skill = bench.skill();
        Ok(Created {
            id: self.locate(&skill.dir)?,
            path: shown(&skill.dir),
            files: skill.files.iter().map(|file| file.path.clone()).collect(),
            left_out: Vec::new(),
            applied,
        })
    }
}
