"""DarkForest scenarios."""
