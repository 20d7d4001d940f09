"""The `turnwright` command. Each command imports what it needs when it runs, to start quickly."""

from turnwright.core.collector import collect_seldom
from turnwright.lab.interrupts import stopping_once

__all__ = ["main"]


def main() -> None:
    collect_seldom()
    with stopping_once():
        from turnwright.cli import app

        app.main()
