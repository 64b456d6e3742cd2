//! What a change made worse. Both sides are judged by the same settings at the same instant, so
//! what has merely aged is equally bad in both.

pub mod audit;
pub mod doctor;
pub mod fresh;

/// Takes out of both lists each pair that is `alike`, so that one old item excuses one new one.
fn cancel<T>(new: &mut Vec<T>, old: &mut Vec<T>, alike: impl Fn(&T, &T) -> bool) {
    new.retain(|item| {
        let at = old.iter().position(|known| alike(item, known));
        at.map(|at| old.remove(at)).is_none()
    });
}
