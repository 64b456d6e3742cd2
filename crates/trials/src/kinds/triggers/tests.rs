use std::sync::Arc;

use super::*;
use crate::{FailureCause, Finished, Lab, Observation, Step, Subject, ToolCall};

pub const SKILL: &str = "tides";

pub struct FakeLab<F>(pub F);

#[async_trait]
impl<F: Fn(&Trial) -> Observation + Send + Sync> Lab for FakeLab<F> {
    async fn run(&self, trial: &Trial) -> Finished {
        Finished { observation: self.0(trial), workspace: None }
    }
}

pub fn wait<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(future)
}

pub fn carry_out<E: Experiment>(
    design: &E,
    agent: impl Fn(&Trial) -> Observation + Send + Sync + 'static,
) -> E::Summary {
    let agent: Arc<dyn Lab> = Arc::new(FakeLab(agent));
    let subject = Arc::new(Subject { name: SKILL.to_owned(), ..Subject::default() });
    let bench = Bench { judge: agent.clone(), agent, subject };
    let judged = design.slots().into_iter().filter_map(|slot| {
        let judgement = wait(design.perform(&slot, &bench)).judgement.ok()?;
        Some(Judged { slot, judgement, tokens: None, duration_ms: 0 })
    });
    design.summarise(&judged.collect::<Vec<_>>())
}

/// Each is a tool, or `Skill:name`.
pub fn calling(tools: &[&str]) -> Observation {
    let call = |written: &&str| {
        let (tool, skill) =
            written.split_once(':').map_or((*written, None), |it| (it.0, Some(it.1)));
        Step::Called(ToolCall {
            tool: tool.into(),
            skill: skill.map(Into::into),
            ..ToolCall::default()
        })
    };
    Observation { steps: tools.iter().map(call).collect(), ..Observation::default() }
}

pub fn timed_out() -> Observation {
    let failure = Failure::new(FailureCause::Timeout, "too slow".to_owned(), "wait".to_owned());
    Observation::failed(failure)
}

/// A query's first word is what the agent does with it.
fn as_told(trial: &Trial) -> Observation {
    match trial.prompt.split(' ').next().unwrap() {
        "hit" => calling(&["Skill:tides"]),
        "late" => calling(&["Bash", "Skill:weather", "Skill:tides"]),
        "stolen" => calling(&["Skill:weather"]),
        "shell" => calling(&["Bash"]),
        "slow" => timed_out(),
        _ => calling(&[]),
    }
}

/// Each pair is a first word and how many queries have it.
fn set(name: &str, positives: &[(&str, u32)], negatives: &[(&str, u32)]) -> QuerySet {
    let mut queries = Vec::new();
    for (should_trigger, kinds) in [(true, positives), (false, negatives)] {
        for (word, count) in kinds {
            queries.extend((0..*count).map(|number| Query {
                query: format!("{word} {name} {should_trigger} {number}"),
                clause: (*word).to_owned(),
                should_trigger,
                ..Query::default()
            }));
        }
    }
    QuerySet { source: QuerySource::Author, ..QuerySet::numbered(Vec::new(), queries) }
}

fn design(sets: Vec<QuerySet>) -> Triggers {
    let (skill, max_explore) = (SKILL.to_owned(), USUAL_MAX_EXPLORE);
    Triggers { skill, runs: 3, max_explore, ..Triggers::default() }.with_sets(sets)
}

fn found(positives: &[(&str, u32)], negatives: &[(&str, u32)]) -> TriggerFindings {
    carry_out(&design(vec![set("a", positives, negatives)]), as_told).alone
}

#[test]
fn intervals_are_sized_by_queries_and_not_by_trials() {
    let found = found(&[("hit", 24), ("talk", 8)], &[("talk", 20)]);
    assert_eq!(found.trials, 156);
    assert_eq!((found.rates.recall, found.rates.recall_ci), (Some(0.75), Some((0.579, 0.867))));
    assert_eq!((found.rates.fpr, found.rates.fpr_ci), (Some(0.0), Some((0.0, 0.161))));
    assert_eq!(found.no_tool_rate, Some(0.25));
}

#[test]
fn a_query_that_two_sets_have_counts_once() {
    let same = || set("a", &[("hit", 5), ("talk", 3)], &[("talk", 4)]);
    let found = carry_out(&design(vec![same(), same()]), as_told).alone;
    assert_eq!((found.rates.positives, found.rates.recall_ci), (8, Some((0.306, 0.863))));
}

#[test]
fn grades_turn_at_their_lines() {
    use TriggerGrade::*;
    for (hits, false_hits, grade) in [
        (16, 2, Well),
        (15, 2, Fair),
        (16, 3, Fair),
        (10, 5, Fair),
        (9, 0, Poorly),
        (20, 6, Poorly),
    ] {
        let side = |hits| [("hit", hits), ("shell", 20 - hits)];
        let found = found(&side(hits), &side(false_hits));
        assert_eq!(found.grade, grade, "{hits} {false_hits}");
        assert_eq!(found.flags.contains(&TriggerFlag::RarelyTriggers), hits == 9);
        assert_eq!(found.flags.contains(&TriggerFlag::OverTriggers), false_hits == 6);
    }
}

#[test]
fn a_borderline_grade_says_how_many_queries_would_settle_it() {
    let shortfall =
        |should_trigger, line, more_queries| QueryShortfall { should_trigger, line, more_queries };
    let clean = |negatives| found(&[("hit", 16)], &[("talk", negatives)]);
    assert_eq!(clean(20).shortfalls, [shortfall(false, Some(0.1), Some(15))]);
    assert!(clean(34).flags.contains(&TriggerFlag::Borderline));
    assert!(!clean(35).flags.contains(&TriggerFlag::Borderline));

    let on_the_lower_line = found(&[("hit", 20), ("shell", 20)], &[("talk", 35)]);
    assert_eq!(on_the_lower_line.shortfalls, [shortfall(true, Some(0.5), None)]);

    assert_eq!(clean(3).grade, TriggerGrade::InsufficientData);
    assert_eq!(clean(3).shortfalls, [shortfall(false, None, Some(1))]);
}

#[test]
fn a_later_use_is_shown_beside_the_first_move() {
    let found = found(&[("late", 1), ("hit", 1), ("stolen", 2)], &[("stolen", 1)]);
    assert_eq!((found.rates.recall, found.any_use.recall), (Some(0.25), Some(0.5)));
    let late = &found.questions[0];
    assert_eq!((late.hits, late.used_later, late.needs_attention), (0, 3, true));
    let thieves: Vec<_> = found.stolen_by.iter().map(|it| (it.skill.as_str(), it.trials)).collect();
    assert_eq!(thieves, [("weather", 6)]);
}

#[test]
fn calls_that_slip_out_past_the_limit_do_not_count() {
    let design = Triggers { max_explore: 1, ..design(vec![set("a", &[("late", 1)], &[])]) };
    assert_eq!(carry_out(&design, as_told).alone.any_use.recall, Some(0.0));
}

#[test]
fn a_timeout_is_neither_a_miss_nor_a_passed_negative() {
    let found = found(&[("hit", 4), ("slow", 4)], &[("slow", 4)]);
    assert_eq!((found.rates.recall, found.rates.positives), (Some(1.0), 4));
    assert_eq!((found.rates.fpr, found.rates.fpr_ci), (None, None));
    assert_eq!((found.trials, found.incomplete), (12, 24));
    assert_eq!(found.grade, TriggerGrade::InsufficientData);
    assert!(found.questions.iter().all(|it| !it.needs_attention));
}

#[test]
fn a_pooled_grade_needs_most_of_the_sets() {
    let good = |name| set(name, &[("hit", 10)], &[("talk", 10)]);
    let fair = || set("c", &[("hit", 7), ("shell", 3)], &[("talk", 10)]);
    let split = carry_out(&design(vec![good("a"), fair()]), as_told).alone;
    assert_eq!((split.grade, split.spread), (TriggerGrade::SetsDisagree, Some(0.3)));
    let outvoted = carry_out(&design(vec![good("a"), good("b"), fair()]), as_told).alone;
    assert_eq!(outvoted.grade, TriggerGrade::Well);
    assert!(outvoted.flags.contains(&TriggerFlag::SetsDisagree));

    let small = |name| set(name, &[("hit", 3)], &[("talk", 10)]);
    assert_eq!(
        carry_out(&design(vec![small("a"), small("b")]), as_told).alone.grade,
        TriggerGrade::Well
    );
}

#[test]
fn a_language_gap_needs_intervals_that_do_not_overlap() {
    for (count, is_gap) in [(2, false), (8, true)] {
        let found = found(&[("hit", count), ("潮汐", count)], &[]);
        let recalls: Vec<_> =
            found.languages.iter().map(|it| (it.name.as_str(), it.rates.recall)).collect();
        assert_eq!(recalls, [("und", Some(1.0)), ("zh", Some(0.0))]);
        assert_eq!(found.flags.contains(&TriggerFlag::LanguageGap), is_gap);
        assert!(found.flags.contains(&TriggerFlag::NoTool));
    }
}

#[test]
fn neighbours_are_never_pooled_with_the_isolated_trials() {
    let sets = vec![set("a", &[("hit", 4)], &[("talk", 4)])];
    let design =
        Triggers { with_neighbours: true, min_grade: Some(TriggerGrade::Fair), ..design(sets) };
    let summary = carry_out(&design, |trial| {
        let is_crowded = trial.with_neighbours;
        let mut observation = if is_crowded { calling(&["Skill:weather"]) } else { as_told(trial) };
        let listed = if is_crowded { vec!["sea:tides", "tides", "weather"] } else { vec!["tides"] };
        observation.facts.skills = Some(listed.into_iter().map(Into::into).collect());
        observation
    });
    let crowded = summary.neighbours.as_ref().unwrap();
    assert_eq!((summary.alone.rates.recall, crowded.rates.recall), (Some(1.0), Some(0.0)));
    assert_eq!(crowded.other_skills, ["sea:tides", "weather"]);
    assert!(crowded.flags.contains(&TriggerFlag::Namesake));
    assert!(!summary.alone.flags.contains(&TriggerFlag::Namesake));
    assert!(!design.is_met(&summary));
}

#[test]
fn without_a_skill_event_every_read_counts_and_nothing_is_graded() {
    let sets = vec![set("a", &[("late", 4)], &[("talk", 4)])];
    let summary = carry_out(&Triggers { lower_bound: true, ..design(sets) }, as_told);
    assert_eq!(
        (summary.alone.rates.recall, summary.alone.grade),
        (Some(1.0), TriggerGrade::NotGraded)
    );
    assert!(headline(&summary).contains("lower bound"));
}

#[test]
fn a_near_miss_must_share_words_with_both_its_query_and_the_description() {
    for (query, shares, borrows, is_weak) in [
        ("Make a Tide detergent ad", "tide", "tide", false),
        ("charting my weight loss", "x; charting my weight", "", false),
        ("order the pizza", "tide", "tide", true),
        ("order the pizza", "the pizza", "tide", true),
        ("order the pizza", "", "", true),
        ("潮牌推荐", "潮", "tide", false),
        ("潮牌推荐", "潮", "fashion", true),
    ] {
        let (query, shares, borrows) = (query.to_owned(), shares.to_owned(), borrows.to_owned());
        let negative = Query { query, shares, borrows, ..Query::default() };
        assert_eq!(negative.is_weak("Draws the tide chart of a harbour"), is_weak, "{negative:?}");
    }
}

#[test]
fn a_rate_that_is_nearly_all_or_none_is_not_shown_as_either() {
    let shown = [0.0, 0.004, 0.625, 0.996, 1.0].map(|rate| super::percent(Some(rate)));
    assert_eq!(shown, ["0%", "1%", "63%", "99%", "100%"]);
}
