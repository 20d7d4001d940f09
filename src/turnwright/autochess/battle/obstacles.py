"""Why an entry cannot be used."""

from typing import Final

NONE: Final = ""
SPENT: Final = "spent"
COOLING_DOWN: Final = "cooling_down"
CONDITION: Final = "condition"
NO_TARGET: Final = "no_target"
BESIDE_ENEMY: Final = "beside_enemy"
ALREADY_THERE: Final = "already_there"
NO_PATH: Final = "no_path"
NO_ROOM: Final = "no_room"
NO_ENTRY: Final = "no_entry"
NO_ACTION_LEFT: Final = "no_action_left"
NO_BUFF: Final = "no_buff"
BETWEEN_ROUNDS: Final = "between_rounds"
