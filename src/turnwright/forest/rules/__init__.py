"""The rules of DarkForest: state, commands, events and views. No I/O."""
