"""The model of each section's entries."""

from typing import Final

from turnwright.packs.model import Model

# Its ids are fixed and each has a shape of its own, so its model is that of the whole section.
ECONOMY: Final = "economy"


def section_models(game: str) -> dict[str, type[Model]]:
    # Each game is imported when it is asked for, so that a command about one does not pay for both.
    if game == "forest":
        from turnwright.packs.forest import models as forest

        return {
            "items": forest.ItemModel,
            "rooms": forest.RoomKindModel,
            "traps": forest.TrapModel,
            "stories": forest.StoryModel,
            "maps": forest.DrawnMapModel,
            "rulesets": forest.RulesetModel,
        }
    from turnwright.packs.autochess import models
    from turnwright.packs.autochess.economy import EconomyModel

    return {
        "terms": models.TermModel,
        "families": models.Named,
        "behaviors": models.RecipeModel,
        "pieces": models.PieceModel,
        "relics": models.RelicModel,
        ECONOMY: EconomyModel,
    }
