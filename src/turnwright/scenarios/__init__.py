"""Scenario files: a position, and what should come of it."""
