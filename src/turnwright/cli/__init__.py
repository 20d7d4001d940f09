"""The `turnwright` command. Each command imports what it needs when it runs, to start quickly."""

import atexit
import gc

from turnwright.lab.interrupts import stopping_once

__all__ = ["main"]


def main() -> None:
    atexit.register(gc.freeze)  # Collecting at the exit is a fifth of a short command's time.
    with stopping_once():
        from turnwright.cli import app

        app.main()
