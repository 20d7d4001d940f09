"""The battle engine. `Battle` in battle.py is the way in."""
