"""The model of each section's entries."""

from typing import Final

from turnwright.packs.model import Model

# Its ids are fixed and each has a shape of its own, so its model is that of the whole section.
ECONOMY: Final = "economy"


def section_models(game: str) -> dict[str, type[Model]]:
    # Each game is imported when it is asked for, so that a command about one does not pay for both.
    if game == "forest":
        from turnwright.packs.forest import feature_models as features
        from turnwright.packs.forest.models import ItemModel, RulesetModel

        return {
            "items": ItemModel,
            "rooms": features.RoomKindModel,
            "traps": features.TrapModel,
            "stories": features.StoryModel,
            "maps": features.DrawnMapModel,
            "rulesets": RulesetModel,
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
