//! Means, and how sure a rate or a difference between two is.

/// The normal quantile of a two-sided 95% interval, as other tools' reports round it.
const Z: f64 = 1.96;

/// Wilson's 95% interval for a rate over `count` independent cases. `None` with no case.
pub fn wilson(rate: f64, count: u32) -> Option<(f64, f64)> {
    let count = f64::from((count > 0).then_some(count)?);
    let centre = rate * count + Z * Z / 2.0;
    let spread = Z * (count * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
    let end = |sum: f64| (sum / (count + Z * Z)).clamp(0.0, 1.0);
    Some((end(centre - spread), end(centre + spread)))
}

/// Newcombe's 95% interval for `with - without`, each a rate and its count.
///
/// Unlike the textbook interval, it keeps a width at rates of 0 and 1, which few runs often give.
pub fn difference(with: (f64, u32), without: (f64, u32)) -> Option<(f64, f64)> {
    let (with_low, with_high) = wilson(with.0, with.1)?;
    let (without_low, without_high) = wilson(without.0, without.1)?;
    let (with, without) = (with.0, without.0);
    Some((
        with - without - (with - with_low).hypot(without_high - without),
        with - without + (with_high - with).hypot(without - without_low),
    ))
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), it| (sum + it, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// To the three places that records have.
pub fn round(rate: f64) -> f64 {
    (rate * 1000.0).round() / 1000.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: Option<(f64, f64)>) -> Option<String> {
        interval.map(|(low, high)| format!("{low:.3} {high:.3}"))
    }

    #[test]
    fn wilsons_interval_has_the_known_values() {
        for (rate, count, expected) in
            [(0.75, 32, "0.579 0.867"), (0.0, 20, "0.000 0.161"), (0.625, 8, "0.306 0.863")]
        {
            assert_eq!(rounded(wilson(rate, count)).unwrap(), expected);
        }
        assert_eq!(wilson(0.0, 0), None);
    }

    #[test]
    fn few_runs_give_a_wide_interval_even_at_the_ends() {
        for (with, without, expected) in [(0.9, 0.3, "0.171 0.809"), (1.0, 0.0, "0.607 1.000")] {
            assert_eq!(rounded(difference((with, 10), (without, 10))).unwrap(), expected);
        }
    }
}
