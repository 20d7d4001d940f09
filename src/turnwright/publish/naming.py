"""What tells a published game from the others on its host, for `web/shell/host.js`."""

from typing import Final

from turnwright.packs.identity import TURNWRIGHT, Identity

# Many designers have a pack of such a name, from the manual's examples.
_COMMON_NAMES: Final = (TURNWRIGHT["name"], "my-game", "my-pack")


def own_name(identity: Identity) -> str:
    """Empty if the name is not the game's own. Then the site is known by its folder."""
    return "" if identity["name"] in _COMMON_NAMES else identity["name"]
