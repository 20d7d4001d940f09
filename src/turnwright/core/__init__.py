"""What both games need, and no more."""
