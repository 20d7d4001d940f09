"""The shape of DarkForest's content files, with the words for each key."""

from turnwright.packs.forest.models.basics import MAX_ENTRIES, Amount, Side
from turnwright.packs.forest.models.characters import BodyModel
from turnwright.packs.forest.models.combat import CombatModel
from turnwright.packs.forest.models.items import ItemModel
from turnwright.packs.forest.models.maps import DrawnMapModel, DrawnRoomModel
from turnwright.packs.forest.models.match import MatchModel, TimedEventModel
from turnwright.packs.forest.models.rooms import RoomKindModel, TrapModel
from turnwright.packs.forest.models.rulesets import NO_STORY, RulesetModel
from turnwright.packs.forest.models.senses import SearchModel, SightModel
from turnwright.packs.forest.models.statuses import StatusModel
from turnwright.packs.forest.models.stories import GoalModel, StoryModel
from turnwright.packs.forest.models.wanderers import WandererModel

__all__ = [
    "MAX_ENTRIES",
    "NO_STORY",
    "Amount",
    "BodyModel",
    "CombatModel",
    "DrawnMapModel",
    "DrawnRoomModel",
    "GoalModel",
    "ItemModel",
    "MatchModel",
    "RoomKindModel",
    "RulesetModel",
    "SearchModel",
    "Side",
    "SightModel",
    "StatusModel",
    "StoryModel",
    "TimedEventModel",
    "TrapModel",
    "WandererModel",
]
