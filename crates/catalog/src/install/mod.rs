//! Installing and removing, and the records and locks that say what is ours.

mod activation;
pub mod extras;
mod folder;
mod installer;
mod lock;
mod placing;
mod reach;
mod record;
mod records;
mod removal;
mod restore;
mod stored;

pub use activation::Activation;
pub use folder::{OnDisk, is_taken};
pub use installer::{Choices, Installer, Package, Planned};
pub use lock::{LOCK_FILE, Locked, ProjectLock, is_only_here};
pub use placing::{Placing, Refilled};
pub use reach::Reach;
pub use record::{
    Extra, ExtraPart, FileMark, FileMarks, Filled, Installation, Place, Provenance, marks_of,
};
pub use records::Records;
pub use removal::Removal;
pub(crate) use stored::is_folder_name;
