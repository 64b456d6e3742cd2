//! What needs the user, grouped by cause.

use std::collections::BTreeMap;

use crate::library::{Library, Scope, Shelf};
use crate::views::{Cause, Inbox, InboxGroup, InboxRow};
use crate::{App, Result, tr};

impl App {
    /// From the index, which a running [`crate::Monitor`] keeps up to date.
    pub fn inbox(&self) -> Result<Inbox> {
        Ok(self.group(self.index.notices()?))
    }

    /// The number of rows that are not snoozed.
    pub(crate) fn inbox_count(&self) -> Result<u32> {
        self.index.count_notices(&Vec::from_iter(self.snoozes().keys()))
    }

    /// From a scan made now. Like the monitor, it keeps a first copy of each installed skill.
    pub fn scan_inbox(&self) -> Inbox {
        let shelf = Shelf::of(self, &Library::scan(self, &Scope::installed()));
        if let Err(error) = self.keep_copies(&mut self.unseen(&shelf.entries), || true) {
            tracing::warn!(%error, "changes to installed skills will go unnoticed");
        }
        self.group(shelf.into_notices())
    }

    /// Puts a row aside for some days; 0 brings it back.
    pub fn snooze(&self, key: &str, days: u32) -> Result<()> {
        let now = self.now().as_second();
        self.change_settings(|settings| {
            settings.snoozed.insert(key.to_owned(), now + i64::from(days) * 24 * 60 * 60);
            settings.snoozed.retain(|_, until| *until > now);
            Ok(())
        })?;
        self.monitor.emit(crate::views::CoreEvent::LibraryChanged);
        Ok(())
    }

    /// Those that have not run out.
    fn snoozes(&self) -> BTreeMap<String, i64> {
        let (mut snoozes, now) =
            (self.data.settings.read_or_default().snoozed, self.now().as_second());
        snoozes.retain(|_, until| *until > now);
        snoozes
    }

    /// `rows` are sorted by cause.
    fn group(&self, rows: Vec<InboxRow>) -> Inbox {
        let (snoozes, mut inbox) = (self.snoozes(), Inbox::default());
        for mut row in rows {
            row.snoozed_until = snoozes.get(&row.key).copied();
            match inbox.groups.last_mut() {
                _ if row.snoozed_until.is_some() => inbox.snoozed.push(row),
                Some(group) if group.cause == row.cause => group.rows.push(row),
                _ => inbox.groups.push(InboxGroup {
                    cause: row.cause,
                    title: title(row.cause),
                    rows: vec![row],
                }),
            }
        }
        inbox
    }
}

fn title(cause: Cause) -> String {
    tr!(match cause {
        Cause::Risk => "cause-risk",
        Cause::Changed => "cause-changed",
        Cause::Update => "update-cause",
        Cause::Drift => "cause-drift",
        Cause::Caution => "cause-caution",
        Cause::Stale => "cause-stale",
        Cause::Incomplete => "cause-incomplete",
        Cause::WontLoad => "cause-wont-load",
        Cause::Ageing => "cause-ageing",
        Cause::Review => "cause-review",
        Cause::Broken => "cause-broken",
        Cause::Shadowed => "cause-shadowed",
        Cause::OpenMiss => "cause-open-miss",
        Cause::Unreadable => "cause-unreadable",
    })
}
