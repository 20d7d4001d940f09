"""Finished games in a form that can be shown without the rules or the content."""
