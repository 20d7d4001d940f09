"""Both games' numbers, to and from .xlsx and .csv."""
