//! Whether chance alone could have made the gap between two versions' runs.

use skillmark_evidence::statistics::{difference, mean};

/// Student's t at 95%, two-sided, from 2 degrees of freedom.
const T: [f64; 8] = [4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

/// One quantity in each valid run of a case.
pub struct Runs {
    pub before: Vec<f64>,
    pub after: Vec<f64>,
    /// The most that a value can be.
    pub max: f64,
}

impl Runs {
    /// After minus before, of the means. 0 unless both sides have a run.
    pub fn gap(&self) -> f64 {
        let means = mean(self.after.iter().copied()).zip(mean(self.before.iter().copied()));
        // Sums of thirds differ in their last bits.
        means.map(|(after, before)| after - before).filter(|gap| gap.abs() > 1e-9).unwrap_or(0.0)
    }

    /// Whether the gap's 95% interval holds 0. `None` without two runs a side, which show no spread.
    pub fn is_within_noise(&self) -> Option<bool> {
        let (before, after) = (Spread::of(&self.before)?, Spread::of(&self.after)?);
        let mut values = self.before.iter().chain(&self.after);
        if self.max == 1.0 && values.all(|value| value.fract() == 0.0) {
            let (low, high) = difference((after.mean, after.runs), (before.mean, before.runs))?;
            return Some(low <= 0.0 && high >= 0.0);
        }
        let freedom = before.runs + after.runs - 2;
        let variance = (before.squares + after.squares) / f64::from(freedom);
        let error = (variance / f64::from(before.runs) + variance / f64::from(after.runs)).sqrt();
        Some(self.gap().abs() <= student(freedom) * error)
    }
}

/// Past the table, the series is right to a hundredth.
fn student(freedom: u32) -> f64 {
    let count = f64::from(freedom);
    T.get(freedom as usize - 2).copied().unwrap_or(1.96 + 2.372 / count + 2.823 / count.powi(2))
}

struct Spread {
    runs: u32,
    mean: f64,
    /// The sum of the squared distances from the mean.
    squares: f64,
}

impl Spread {
    fn of(values: &[f64]) -> Option<Self> {
        let mean = mean(values.iter().copied()).filter(|_| values.len() > 1)?;
        let squares = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Self { runs: values.len() as u32, mean, squares })
    }
}

#[cfg(test)]
mod tests {
    use super::student;

    #[test]
    fn the_quantile_has_the_known_values() {
        let found = [2, 9, 10, 18, 60, 1998].map(|freedom| format!("{:.2}", student(freedom)));
        assert_eq!(found, ["4.30", "2.26", "2.23", "2.10", "2.00", "1.96"]);
    }
}
