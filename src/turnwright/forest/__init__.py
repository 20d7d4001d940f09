"""DarkForest: survival in a maze of rooms, on little information."""
