//! What a skill is, where agents keep skills, and whether they load them.
//!
//! Reading never fails and never runs anything: a broken skill is a [`Skill`] with problems.

pub mod agents;
pub mod discovery;
pub mod document;
mod environment;
pub mod hash;
mod leftovers;
pub mod limits;
pub mod listing;
pub mod names;
pub mod paths;
mod problem;
pub mod resave;
mod skill;
pub mod subpath;
pub mod text;
pub mod tree;
pub mod yaml;

pub use environment::Environment;
pub use problem::Problem;
pub use skill::{Content, Skill, SkillFile};
