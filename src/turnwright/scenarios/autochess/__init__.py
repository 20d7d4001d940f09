"""Auto chess scenarios."""
