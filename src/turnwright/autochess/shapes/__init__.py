"""What a player is shown, declared once for Python and for HTTP. All of it is public."""
