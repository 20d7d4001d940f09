"""What the lab finds out about DarkForest."""
