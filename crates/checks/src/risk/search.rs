//! Everything that an audit looks for in one text.

use std::collections::HashMap;

use super::{Hit, Signal, detect, flow, invisible, shapes};
use crate::page::Page;

/// The hits of [`detect`] and those of every further shape, in order.
pub fn detect_all(page: &Page) -> Vec<Hit> {
    let mut hits = detect(page.text);
    let lower = page.text.to_ascii_lowercase();
    shapes::ANYWHERE.find(&lower, &mut hits);
    invisible::find(page.text, &mut hits);
    if page.is_code() {
        shapes::IN_CODE.find(&lower, &mut hits);
        hits.sort_by_key(|hit| hit.span.start);
        hits.extend(flow::follow(page, &hits));
    }
    without_repeats(hits)
}

/// Two shapes can describe one piece of text. The earlier, and then the longer, stands for both.
fn without_repeats(mut hits: Vec<Hit>) -> Vec<Hit> {
    hits.sort_by_key(|hit| (hit.span.start, std::cmp::Reverse(hit.span.end)));
    let mut covered_until = HashMap::new();
    hits.retain(|Hit { signal, span }| {
        let kind = if *signal == Signal::PipeToShell { Signal::RunDownload } else { *signal };
        let until = covered_until.entry(kind).or_insert(0);
        let is_new = span.start >= *until;
        *until = span.end.max(*until);
        is_new
    });
    hits
}
