"""The auto chess: battles between pieces that are ordered lists of recipes."""
