"""Which build of the rules is running."""

from turnwright.core import rng


def core_in_use() -> str:
    """`compiled` or `python`."""
    return "python" if rng.__file__.endswith((".py", ".pyc")) else "compiled"
