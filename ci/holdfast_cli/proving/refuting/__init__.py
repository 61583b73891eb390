"""Runs a file's contracts beside its proof, to say why a goal fails and find what WP cannot."""
