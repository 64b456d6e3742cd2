## Triggers and the probe
