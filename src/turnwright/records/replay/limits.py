"""How large a replay may be. Reading and exporting keep to the same limits."""

from typing import Final

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

# A browser cannot hold a text of 512 MiB.
MAX_REPLAY_BYTES: Final = 480 * 2**20
MAX_VALUES: Final = 64_000_000
MAX_DEPTH: Final = 64
# Past this size, a gzipped file may unpack to only so many times its own.
ANY_FILE_MAY_UNPACK_TO: Final = 32 * 2**20
MAX_PACKING: Final = 100
# A reader of format 1 alone refuses more values than this, so past it format 2 loses nobody.
MAX_PLACES_IN_FORMAT_1: Final = 4_000_000


class ReplayTooLarge(TurnwrightError):
    template = Text(
        f"A replay has at most {MAX_REPLAY_BYTES >> 20} MiB, unpacked, and {MAX_VALUES:,} values.",
        f"回放解压后不能超过 {MAX_REPLAY_BYTES >> 20} MiB，所含的值不能超过 {MAX_VALUES:,} 个。",
    )


class PackedTooTightly(ReplayTooLarge):
    template = Text(
        f"This file unpacks to over {ANY_FILE_MAY_UNPACK_TO >> 20} MiB, and over {MAX_PACKING} "
        "times its size. If it is a replay, unpack it first.",
        f"这个文件解压后超过 {ANY_FILE_MAY_UNPACK_TO >> 20} MiB，且达原来的 {MAX_PACKING} 倍以上。"
        "如果它确实是回放，请先自行解压。",
    )

    @property
    def code(self) -> str:
        return ReplayTooLarge().code


def count_values(text: bytes) -> int:
    """Counted in the text, as parsing is what would use up the memory."""
    return sum(map(text.count, b",[{"))


def fits(size: int, values: int) -> bool:
    return size <= MAX_REPLAY_BYTES and values <= MAX_VALUES
