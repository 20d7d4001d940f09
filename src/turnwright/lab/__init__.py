"""Batches of bot games."""
