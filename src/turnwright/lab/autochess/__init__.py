"""What the lab measures in the auto chess."""
