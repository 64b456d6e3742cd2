//! What can start now.

use skillmark_app::plans::{PlanReadiness, PlanTask, Run, TaskId};
use skillmark_app::{Result, tr};
use skillmark_messages::Join;

use super::show::{fitted, numbered, warn_of_unknown_statuses};
use crate::commands::Format;
use crate::terminal::{self, Page, SOFT, WARN};

const NAME_WIDTH: usize = 38;

pub fn report(run: &Run, format: &Format) -> Result<()> {
    format.print(&PlanReadiness::of(run), |page, it| as_text(page, it, &run.tasks()))?;
    warn_of_unknown_statuses(run);
    if let Some(reason) = run.paused() {
        terminal::warn(tr!("plan-ready-paused", reason = reason));
    }
    Ok(())
}

fn as_text(page: &mut Page, readiness: &PlanReadiness, tasks: &[PlanTask]) {
    if !readiness.has_graph {
        page.line(0, &tr!("plan-ready-no-graph"));
        return page.line(0, &tr!("plan-ready-no-graph-hint"));
    }
    let named = |task: &PlanTask, rest: &str| {
        format!("T{}  {}{rest}", task.id, fitted(&task.name, NAME_WIDTH))
    };
    let key = match readiness.ready.len() {
        ..=1 => "plan-ready-count",
        _ if readiness.is_serial => "plan-ready-serial",
        _ => "plan-ready-parallel",
    };
    page.heading(&tr!(key, count = readiness.ready.len()));
    for task in tasks.iter().filter(|task| readiness.ready.contains(&task.id)) {
        page.line(2, &named(task, &task.touches.join_items()));
    }
    clashes(readiness).iter().for_each(|clash| page.row(2, &[(WARN, clash)]));
    if !readiness.ready.is_empty() {
        let key = match readiness.wave.len() {
            0 if readiness.flip_in_flight => "plan-ready-wave-flip",
            0 => "plan-ready-wave-empty",
            _ => "plan-ready-wave",
        };
        page.line(0, &tr!(key, tasks = numbered(&readiness.wave)));
    }

    if !readiness.waiting.is_empty() {
        page.heading(&tr!("plan-ready-waiting", count = readiness.waiting.len()));
    }
    for (task, lacking) in tasks.iter().filter_map(|it| Some((it, readiness.waiting.get(&it.id)?)))
    {
        page.line(2, &named(task, &tr!("plan-ready-needs", symbols = lacking.join_items())));
        suppliers(page, readiness, lacking);
    }

    let Some(flip) = tasks.iter().find(|it| Some(it.id) == readiness.flip_pending) else { return };
    page.heading(&tr!("plan-ready-flip"));
    page.line(2, &format!("T{}  {}", flip.id, flip.name));
    let key = match readiness.flip_needs.len() {
        0 if readiness.flip_can_start => "plan-ready-flip-free",
        0 => "plan-ready-flip-met",
        _ => "plan-ready-flip-needs",
    };
    page.line(6, &tr!(key, symbols = readiness.flip_needs.join_items()));
    suppliers(page, readiness, &readiness.flip_needs);
}

fn clashes(readiness: &PlanReadiness) -> Vec<String> {
    let between = readiness.clashes.iter().map(|it| {
        tr!(
            "plan-ready-clash",
            one = it.tasks[0],
            other = it.tasks[1],
            paths = it.paths.join_items()
        )
    });
    let in_flight = readiness.in_flight_clashes.iter().map(|it| {
        let (paths, status) = (it.paths.join_items(), it.status.word());
        tr!(
            "plan-ready-flight-clash",
            one = it.task,
            other = it.with,
            paths = paths,
            status = status
        )
    });
    let mut lines: Vec<_> = between.chain(in_flight).collect();
    lines.sort();
    lines
}

fn suppliers(page: &mut Page, readiness: &PlanReadiness, symbols: &[String]) {
    for symbol in symbols {
        let ids: &[TaskId] = readiness.suppliers.get(symbol).map_or(&[], Vec::as_slice);
        let key = if ids.is_empty() { "plan-ready-no-supplier" } else { "plan-ready-supplier" };
        page.row(6, &[(SOFT, &tr!(key, symbol = symbol, tasks = numbered(ids)))]);
    }
}
