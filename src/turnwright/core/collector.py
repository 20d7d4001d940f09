"""Python's garbage collector, set for a process of Turnwright's own."""

import atexit
import gc


def collect_seldom() -> None:
    """Imports and content are kept for good, and by default would be scanned again and again."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # Collecting at the exit is a fifth of a short command's time.
