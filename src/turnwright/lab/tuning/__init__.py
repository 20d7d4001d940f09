"""Finds the fewest and smallest changes to a pack's numbers that bring it inside its targets."""
