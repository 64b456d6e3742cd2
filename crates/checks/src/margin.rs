//! How sure a difference between two pass rates is.

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.959_963_985;

/// Newcombe's 95% interval for `with - without`, from `runs` on each side.
///
/// Unlike the textbook interval, it keeps a width at rates of 0 and 1, which few runs often give.
pub fn interval(with: f64, without: f64, runs: u32) -> (f64, f64) {
    let (with_low, with_high) = wilson(with, runs);
    let (without_low, without_high) = wilson(without, runs);
    let margin = with - without;
    (
        margin - (with - with_low).hypot(without_high - without),
        margin + (with_high - with).hypot(without - without_low),
    )
}

fn wilson(rate: f64, runs: u32) -> (f64, f64) {
    let runs = f64::from(runs);
    let centre = rate * runs + Z * Z / 2.0;
    let spread = Z * (runs * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
    ((centre - spread) / (runs + Z * Z), (centre + spread) / (runs + Z * Z))
}

#[cfg(test)]
mod tests {
    use super::interval;

    #[test]
    fn few_runs_give_a_wide_interval_even_at_the_ends() {
        for (with, without, expected) in [(0.9, 0.3, "0.1705 0.8090"), (1.0, 0.0, "0.6075 1.0000")]
        {
            let (low, high) = interval(with, without, 10);
            assert_eq!(format!("{low:.4} {high:.4}"), expected);
        }
    }
}
