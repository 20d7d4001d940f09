"""The bots that `--bot` seats, a user's own among them, and how they rank."""
