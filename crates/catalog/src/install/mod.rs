//! Installing and removing, and the record of what is ours.
