"""Mutants of a user's sources, which their subjects should notice."""
