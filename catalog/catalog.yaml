# Raise this with every change to the catalog: projects record the version that they were made from.
version: 1.0.0
