"""What tells a published game from the others on its host, for `web/shell/host.js`."""

import re
from typing import Final

from turnwright.packs.identity import Identity

# The name of a pack that gives none, and those that many designers would choose or copy.
_COMMON_NAME: Final = re.compile(
    r"turnwright|test|demo|(my.?(first.?)?)?(game|pack)", re.IGNORECASE
)


def own_name(identity: Identity) -> str:
    """Empty if the name is not the game's own. Then the site is known by its folder."""
    return "" if _COMMON_NAME.fullmatch(identity["name"]) else identity["name"]
