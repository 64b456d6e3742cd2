//! A run as a status line. Its words are a fixed format that other tools print too, and it is
//! drawn after each of an agent's messages, so it asks for no translation.

use jiff::Timestamp;
use skillmark_messages::inert_text;

use crate::{PlanStatus, PlanTask, Run};

const BOLD: &str = "1";
const DIM: &str = "2";
const DONE: &str = "32";
const REVIEW: &str = "33";
const BLOCKED: &str = "91";
const FLIP: &str = "95";
const ACTIVE: &str = "96";
const BLOCKED_TEXT: &str = "1;91";
const CHANNEL: &str = "1;96";

impl Run {
    pub fn compact_line(&self) -> String {
        let tasks = self.tasks();
        let mut line = format!("sluice {} {}", plain(self.channel()), count(&tasks));
        for (mark, status) in [('▸', PlanStatus::Active), ('!', PlanStatus::Blocked)] {
            line.extend(having(&tasks, status).next().map(|task| format!(" {mark}T{}", task.id)));
        }
        line.extend(self.paused().map(|_| " paused"));
        line
    }

    /// Three rows: the run, a bar of its tasks, and what is happening.
    pub fn full_line(&self, now: Timestamp, is_coloured: bool) -> String {
        let (brush, tasks) = (Brush { is_coloured }, self.tasks());
        let (heading, bar) = (brush.heading(self, now), brush.bar(&tasks));
        format!("{heading}\n  {bar}\n  {}", brush.news(self, &tasks))
    }
}

struct Brush {
    is_coloured: bool,
}

impl Brush {
    fn heading(&self, run: &Run, now: Timestamp) -> String {
        let minutes_since = |time: Timestamp| now.duration_since(time).as_mins();
        let (glass, channel) =
            (self.paint(CHANNEL, "⧗"), self.paint(CHANNEL, &plain(run.channel())));
        let mut named = vec![format!("{glass} {channel}"), self.paint(DIM, &plain(run.topic()))];
        if let Some(minutes) = run.started().map(minutes_since) {
            let clock = match minutes {
                ..1 => "◷ <1m".to_owned(),
                1..60 => format!("◷ {minutes}m"),
                _ => format!("◷ {}h{}m", minutes / 60, minutes % 60),
            };
            named[1] += &format!("   {}", self.paint(DIM, &clock));
        }
        let idle = run.updated().map(|time| minutes_since(time) / 60).filter(|hours| *hours >= 24);
        named.extend(idle.map(|it| self.paint(DIM, &format!("idle {}d{}h", it / 24, it % 24))));
        named.extend(run.paused().map(|_| self.paint(REVIEW, "paused")));
        self.join(&named)
    }

    fn bar(&self, tasks: &[PlanTask]) -> String {
        let (width, gap) = match tasks.len() {
            ..=18 => (3, " "),
            19..=24 => (2, " "),
            _ => (1, ""),
        };
        let mut groups = Vec::new();
        for task in tasks {
            groups.extend(task.flips.then(|| self.paint(FLIP, "┃")));
            let (glyph, colour) = match task.status {
                PlanStatus::Done => ("▰", DONE),
                PlanStatus::Active => ("◈", ACTIVE),
                PlanStatus::Review => ("▨", REVIEW),
                PlanStatus::Blocked => ("▮", BLOCKED),
                PlanStatus::Todo | PlanStatus::Unknown => ("▱", DIM),
            };
            groups.push(if task.owes_review && width > 1 {
                self.paint(colour, &glyph.repeat(width - 1)) + &self.paint(REVIEW, "▨")
            } else {
                self.paint(colour, &glyph.repeat(width))
            });
        }
        groups.join(gap)
    }

    fn news(&self, run: &Run, tasks: &[PlanTask]) -> String {
        let first = |status, label: &dyn Fn(&PlanTask) -> String| {
            let mut sharing = having(tasks, status);
            let label = label(sharing.next()?);
            Some(match sharing.count() {
                0 => label,
                more => format!("{label} {}", self.paint(DIM, &format!("+{more}"))),
            })
        };
        let blocked = first(PlanStatus::Blocked, &|task| {
            self.paint(BLOCKED_TEXT, &format!("!T{} {}", task.id, plain(&task.name)))
        });
        let active = first(PlanStatus::Active, &|task| {
            format!("{} {}", self.paint(ACTIVE, &format!("▸T{}", task.id)), plain(&task.name))
        });
        let debt = tasks.iter().filter(|task| task.owes_review).count();
        // Once the user has said how much review they want, the rest is no alarm.
        let debt_colour = if run.answer("review").is_some() { DIM } else { REVIEW };
        let mut parts = vec![format!("{} done", self.paint(BOLD, &count(tasks)))];
        parts.extend(blocked.or(active));
        parts.extend((debt > 0).then(|| self.paint(debt_colour, &format!("⟲{debt} unreviewed"))));
        self.join(&parts)
    }

    fn join(&self, parts: &[String]) -> String {
        parts.join(&format!(" {} ", self.paint(DIM, "·")))
    }

    fn paint(&self, code: &str, text: &str) -> String {
        if self.is_coloured { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }
}

fn having(tasks: &[PlanTask], status: PlanStatus) -> impl Iterator<Item = &PlanTask> {
    tasks.iter().filter(move |task| task.status == status)
}

fn count(tasks: &[PlanTask]) -> String {
    format!("{}/{}", having(tasks, PlanStatus::Done).count(), tasks.len())
}

fn plain(stored: &str) -> String {
    inert_text(&stored.replace(char::is_control, "")).into_owned()
}
