"""Writes a static site that plays the games in the browser."""
