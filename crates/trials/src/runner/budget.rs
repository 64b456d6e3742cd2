//! The limits on spending, shared by every run of a selection.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;

use super::Halt;
use crate::{Finished, Lab, Trial};

#[derive(Default)]
pub struct Budget {
    most_trials: Option<u32>,
    most_cost: Option<f64>,
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    trials: u32,
    cost: Option<f64>,
    /// A call got an answer and did not say what it cost.
    is_uncounted: bool,
}

impl Budget {
    pub fn new(most_trials: Option<u32>, most_cost: Option<f64>) -> Arc<Self> {
        Arc::new(Self { most_trials, most_cost, used: Mutex::default() })
    }

    /// `lab`, with the cost of every call counted: trials, grading and drafting alike.
    pub fn meter(self: &Arc<Self>, lab: Arc<dyn Lab>) -> Arc<dyn Lab> {
        Arc::new(Metered { lab, budget: self.clone() })
    }

    /// In US dollars. `None` until a host has reported a cost.
    pub fn cost(&self) -> Option<f64> {
        self.used().cost
    }

    /// Why nothing more may start, if so.
    pub fn exhausted(&self) -> Option<Halt> {
        let used = self.used();
        if let Some(most) = self.most_trials.filter(|&most| used.trials >= most) {
            return Some(Halt::TrialLimit(most));
        }
        let most = self.most_cost?;
        if used.cost.is_some_and(|cost| cost >= most) {
            return Some(Halt::CostLimit(most));
        }
        used.is_uncounted.then_some(Halt::CostUnknown)
    }

    pub(super) fn count_trial(&self) {
        self.used().trials += 1;
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Metered {
    lab: Arc<dyn Lab>,
    budget: Arc<Budget>,
}

#[async_trait]
impl Lab for Metered {
    async fn run(&self, trial: &Trial) -> Finished {
        let finished = self.lab.run(trial).await;
        let mut used = self.budget.used();
        match finished.observation.spent.cost_usd {
            Some(cost) => *used.cost.get_or_insert_default() += cost,
            None => used.is_uncounted |= finished.observation.failure().is_none(),
        }
        finished
    }
}
