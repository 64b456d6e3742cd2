//! Does the skill fire when it should, and only then?
