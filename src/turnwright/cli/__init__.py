"""The `turnwright` command. Each command imports what it needs when it runs, to start quickly."""

from turnwright.cli.app import main

__all__ = ["main"]
