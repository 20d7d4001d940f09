"""Replay files: making, reading, telling and verifying them."""
