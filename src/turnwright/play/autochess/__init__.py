"""The auto chess's runs and sandbox, as they are played."""
