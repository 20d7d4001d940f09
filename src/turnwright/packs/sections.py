"""Each game's sections by the game's name: the model of their entries, and what builds them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from turnwright.packs.document import Document
from turnwright.packs.games import Game, known_game
from turnwright.packs.model import Model

# Its ids are fixed and each has a shape of its own, so its model is that of the whole section.
ECONOMY: Final = "economy"


@dataclass(frozen=True)
class GameSections:
    models: dict[str, type[Model]]
    build: Callable[[Document], Any]


def _autochess() -> GameSections:
    from turnwright.packs.autochess import build_catalog, models

    sections: dict[str, type[Model]] = {
        "terms": models.TermModel,
        "families": models.Named,
        "behaviors": models.RecipeModel,
        "pieces": models.PieceModel,
        "relics": models.RelicModel,
        "traits": models.TraitModel,
        ECONOMY: models.EconomyModel,
    }
    return GameSections(sections, build_catalog)


def _forest() -> GameSections:
    from turnwright.packs.forest import build_content, models

    sections: dict[str, type[Model]] = {
        "items": models.ItemModel,
        "statuses": models.StatusModel,
        "rooms": models.RoomKindModel,
        "traps": models.TrapModel,
        "stories": models.StoryModel,
        "maps": models.DrawnMapModel,
        "rulesets": models.RulesetModel,
    }
    return GameSections(sections, build_content)


# Each game is imported when it is asked for, so that a command about one does not pay for both.
_GAMES: Final[dict[Game, Callable[[], GameSections]]] = {"autochess": _autochess, "forest": _forest}


@cache
def sections_of(game: str) -> GameSections:
    return _GAMES[known_game(game)]()


def section_models(game: str) -> dict[str, type[Model]]:
    return sections_of(game).models
