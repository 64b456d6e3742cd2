//! One request with the skill and one without, for a host that shows no skill event.
