"""DarkForest in words, in English and Chinese."""
