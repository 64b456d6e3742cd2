//! The same cases on two versions of a subject: what moved, and whether that is safe.

mod case;
mod findings;
mod kinds;
mod noise;
mod reading;
mod sides;
#[cfg(test)]
mod tests;
mod wording;

pub use case::{CompareChange, ComparedCase, ComparedDimension, ComparedSide};
pub use findings::{CompareCounts, CompareFindings, CompareTally, CompareVerdict, DimensionShift};
pub use reading::{COMPARED_KINDS, CompareMark, CompareSample, Reading};
pub use sides::{COMPARE, Sides, Version};
pub use wording::out_of;
