"""Proves a user's own file, with the plug-in of proofs/plugin/."""
