"""Testing a file against its own contracts. docs/running.md says how that works."""
