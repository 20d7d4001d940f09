"""A run: battles, with a shop between them. `Run` in run.py is the way in."""
