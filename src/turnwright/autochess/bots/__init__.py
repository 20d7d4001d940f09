"""Bots that build teams and play them."""
