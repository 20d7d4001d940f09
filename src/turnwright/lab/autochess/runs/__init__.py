"""The report on whole runs of the auto chess."""
