"""Two turn-based grid games, and the workbench that a designer uses to change them."""
