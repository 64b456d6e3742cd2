//! Where an agent's long job stands.
