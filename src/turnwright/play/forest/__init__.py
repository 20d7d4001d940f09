"""DarkForest's matches, as they are played."""
