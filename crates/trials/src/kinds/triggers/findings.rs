//! Adding up the trials that ran alone, or those that ran among neighbours.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use skillmark_evidence::statistics::round;

use super::grade::{self, POOR_FPR, POOR_RECALL};
use super::verdict::is_named;
use super::{
    FirstMove, NamedRates, QueryFindings, QuerySet, SetFindings, TriggerFindings, TriggerFlag,
    TriggerGrade, TriggerJudgement, TriggerThief, Triggers,
};
use crate::Judged;

/// Of the sets' recalls.
const WIDEST_AGREEING_SPREAD: f64 = 0.2;
/// From here on the model or the host is a likelier cause than the description.
const HIGH_NO_TOOL_RATE: f64 = 0.5;
const FEWEST_POSITIVES_IN_A_SET: u32 = 4;

impl Triggers {
    pub(super) fn findings(
        &self,
        trials: &[Judged<TriggerJudgement>],
        with_neighbours: bool,
    ) -> TriggerFindings {
        let trials: Vec<_> =
            trials.iter().filter(|it| it.judgement.with_neighbours == with_neighbours).collect();
        let questions = self.questions(&trials, with_neighbours);
        let all: Vec<_> = questions.iter().collect();
        let rates = grade::rates(&all, |it| it.hits);
        let no_tool = grade::mean(&all, true, |it| it.no_tool);
        let sets: Vec<_> = self.sets.iter().map(|set| self.set_findings(set, &all)).collect();
        let pooled = self.grade_of(&rates, &all);
        let valid: u32 = all.iter().map(|it| it.n).sum();
        let other_skills: BTreeSet<_> =
            trials.iter().flat_map(|it| it.judgement.other_skills.clone()).collect();

        let mut findings = TriggerFindings {
            trials: valid,
            incomplete: (all.len() as u32 * self.runs).saturating_sub(valid),
            rates,
            any_use: grade::rates(&all, |it| it.hits + it.used_later),
            no_tool_rate: no_tool.rate,
            no_tool_ci: no_tool.interval,
            grade: if has_majority(pooled, &sets) { pooled } else { TriggerGrade::SetsDisagree },
            flags: Vec::new(),
            shortfalls: match pooled {
                TriggerGrade::NotGraded => Vec::new(),
                TriggerGrade::InsufficientData => grade::to_allow_a_grade(&all, self.runs),
                _ => grade::to_settle(&rates),
            },
            spread: spread(&sets),
            sets,
            clauses: rates_by(&all, |it| &it.clause),
            languages: rates_by(&all, |it| &it.language),
            stolen_by: thieves(&trials),
            other_skills: other_skills.into_iter().collect(),
            questions,
        };
        findings.flags = self.flags(&findings);
        findings
    }

    fn questions(
        &self,
        trials: &[&Judged<TriggerJudgement>],
        with_neighbours: bool,
    ) -> Vec<QueryFindings> {
        let mut by_case = HashMap::<_, Vec<_>>::new();
        for trial in trials {
            by_case.entry(trial.slot.case.as_str()).or_default().push(&trial.judgement);
        }
        let asked = self.asked().filter(|(_, asked)| asked.with_neighbours == with_neighbours);
        let findings = asked.map(|(query_id, asked)| {
            let runs = by_case.get(query_id.as_str()).map_or(&[][..], Vec::as_slice);
            let count = |holds: fn(&TriggerJudgement) -> bool| {
                runs.iter().filter(|run| holds(run)).count() as u32
            };
            let (first, later) =
                (count(|it| it.verdict == FirstMove::Triggered), count(|it| it.used_later));
            let (hits, used_later) =
                if self.lower_bound { (first + later, 0) } else { (first, later) };
            let (query, n) = (asked.query, runs.len() as u32);
            QueryFindings {
                query_id,
                set: asked.set.to_owned(),
                clause: query.clause.clone(),
                language: query.language_tag().to_owned(),
                query: query.query.clone(),
                should_trigger: query.should_trigger,
                hits,
                n,
                used_later,
                no_tool: count(|it| it.first_tool.is_none()),
                needs_attention: if query.should_trigger { 2 * hits < n } else { hits > 0 },
            }
        });
        findings.collect()
    }

    fn set_findings(&self, set: &QuerySet, all: &[&QueryFindings]) -> SetFindings {
        let own: Vec<_> = all.iter().copied().filter(|it| it.set == set.id).collect();
        let rates = grade::rates(&own, |it| it.hits);
        SetFindings {
            id: set.id.clone(),
            source: set.source,
            rates,
            grade: self.grade_of(&rates, &own),
            weak_negatives: set.weak_negatives(&self.description),
        }
    }

    fn grade_of(&self, rates: &super::TriggerRates, questions: &[&QueryFindings]) -> TriggerGrade {
        if self.lower_bound { TriggerGrade::NotGraded } else { grade::grade(rates, questions) }
    }

    fn flags(&self, found: &TriggerFindings) -> Vec<TriggerFlag> {
        use TriggerFlag::*;
        let is_graded =
            !matches!(found.grade, TriggerGrade::InsufficientData | TriggerGrade::NotGraded);
        let bands: Vec<_> = found.sets.iter().filter_map(|set| grade::band(&set.rates)).collect();
        let disagree = (is_graded && bands.iter().any(|band| *band != bands[0]))
            || found.spread.is_some_and(|spread| spread > WIDEST_AGREEING_SPREAD);
        let recalls = || found.languages.iter().filter_map(|language| language.rates.recall_ci);
        let raised = [
            (RarelyTriggers, is_graded && found.rates.recall.is_some_and(|it| it < POOR_RECALL)),
            (OverTriggers, is_graded && found.rates.fpr.is_some_and(|it| it > POOR_FPR)),
            (Borderline, found.shortfalls.iter().any(|it| it.line.is_some())),
            (SetsDisagree, disagree),
            (OneSet, self.sets.len() == 1),
            (NoTool, found.no_tool_rate.is_some_and(|rate| rate >= HIGH_NO_TOOL_RATE)),
            (LanguageGap, recalls().any(|(_, high)| recalls().any(|(low, _)| high < low))),
            (Namesake, found.other_skills.iter().any(|name| is_named(name, &self.skill))),
            (WeakNegatives, found.sets.iter().any(|set| set.weak_negatives > 0)),
            (FewPositives, self.sets.iter().any(|set| set.count(true) < FEWEST_POSITIVES_IN_A_SET)),
            (ShortDraft, self.sets.iter().any(|set| set.missing > 0)),
        ];
        raised.into_iter().filter_map(|(flag, is_raised)| is_raised.then_some(flag)).collect()
    }
}

/// A set votes by its rates, so two that are each too small to grade can still agree.
fn has_majority(pooled: TriggerGrade, sets: &[SetFindings]) -> bool {
    let agreeing = sets.iter().filter(|set| grade::band(&set.rates) == Some(pooled)).count();
    matches!(pooled, TriggerGrade::InsufficientData | TriggerGrade::NotGraded)
        || 2 * agreeing > sets.len()
}

fn spread(sets: &[SetFindings]) -> Option<f64> {
    let mut recalls: Vec<_> = sets.iter().filter_map(|set| set.rates.recall).collect();
    recalls.sort_by(f64::total_cmp);
    let [lowest, .., highest] = recalls[..] else { return None };
    Some(round(highest - lowest))
}

/// In the order in which the names first appear.
fn rates_by(all: &[&QueryFindings], name_of: fn(&QueryFindings) -> &String) -> Vec<NamedRates> {
    let mut seen = BTreeSet::new();
    let names =
        all.iter().map(|it| name_of(it)).filter(|name| !name.is_empty() && seen.insert(*name));
    let named = names.map(|name| {
        let own: Vec<_> = all.iter().copied().filter(|it| name_of(it) == name).collect();
        NamedRates { name: name.clone(), rates: grade::rates(&own, |it| it.hits) }
    });
    named.collect()
}

fn thieves(trials: &[&Judged<TriggerJudgement>]) -> Vec<TriggerThief> {
    let mut taken = BTreeMap::<_, Vec<_>>::new();
    for TriggerJudgement { verdict, should_trigger, invoked_skill, query, .. } in
        trials.iter().map(|trial| &trial.judgement)
    {
        if let (FirstMove::OtherSkill, true, Some(skill)) = (verdict, should_trigger, invoked_skill)
        {
            taken.entry(skill.clone()).or_default().push(query.clone());
        }
    }
    let thief = |(skill, queries): (String, Vec<String>)| TriggerThief {
        skill,
        trials: queries.len() as u32,
        queries: BTreeSet::from_iter(queries).into_iter().collect(),
    };
    let mut thieves: Vec<_> = taken.into_iter().map(thief).collect();
    thieves.sort_by_key(|thief| Reverse(thief.trials));
    thieves
}
