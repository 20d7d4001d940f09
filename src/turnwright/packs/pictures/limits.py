"""How large pictures may be."""

from typing import Final

MAX_MEGABYTES: Final = 2
MAX_SIDE: Final = 4096
MAX_TOTAL_MEGABYTES: Final = 40
# Game portals take under 1,000 files, and the site has its own.
MAX_PICTURES: Final = 600

MEGABYTE: Final = 1024 * 1024
MAX_BYTES: Final = MAX_MEGABYTES * MEGABYTE
