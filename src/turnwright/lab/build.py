"""Which build of the rules is running."""

from turnwright.core import rng

# Run in the clone, as the README has it.
INSTALL_COMPILED = "uv tool install --reinstall ."


def core_in_use() -> str:
    """`compiled` or `python`."""
    return "python" if rng.__file__.endswith((".py", ".pyc")) else "compiled"
