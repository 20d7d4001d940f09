"""All that a player reads about the auto chess: cards, sums, reasons and the log."""
