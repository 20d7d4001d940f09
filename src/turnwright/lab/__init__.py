"""Lets bots play: in batches, and for the reports that `studies` lists."""
