//! What an agent's model is told about its skills.
