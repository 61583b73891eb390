"""Starts the outside tools that fuzz and prove containers, and gathers their results."""
