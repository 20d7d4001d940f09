"""The short form of a card. It drops defaults, and never a cost or a condition."""
