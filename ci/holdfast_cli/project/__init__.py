"""A user's project, as its holdfast.toml describes it: see docs/project.md."""
