"""Where everyone and everything is, and who gets to know of each change."""

from typing import Final

from turnwright.core.errors import InvalidSetup
from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.hearing import hints
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.map import GameMap
from turnwright.forest.rules.ruleset import Ruleset

_OFF_MAP: Final = Text("That room is not on the map.", "这个房间不在地图上。")
_REGISTERED: Final = Text("That character is already registered.", "这个角色已经注册过了。")


class World:
    """With `recording` off no event is even built, so callers check it before they `tell`."""

    def __init__(self, ruleset: Ruleset, game_map: GameMap, recording: bool) -> None:
        self.ruleset = ruleset
        self.map = game_map
        self.grid = game_map.grid
        self.characters: list[Character] = []
        self.knowledge: list[Knowledge] = []  # by character id
        self.loot: dict[int, Bag] = {}
        self.recording = recording
        self.log: list[Event] = []  # everything, secrets included
        if recording:
            at = self.grid.position
            passages = [(at(a), at(b)) for a, b in game_map.passages()]
            closed = [at(i) for i, room in enumerate(game_map.rooms) if not room.enterable]
            self.log.append(events.MapLaid(self.grid.width, self.grid.height, passages, closed))

    def register(self, character: Character) -> None:
        self._check_room(character.room)
        if character.id >= 0:
            raise InvalidSetup(reason=_REGISTERED)
        character.id = len(self.characters)
        self.characters.append(character)
        self.knowledge.append(Knowledge(self.grid))
        self._look_around(character)
        if self.recording:
            spawned = events.Spawned(
                character.id,
                character.kind.value,
                self.grid.position(character.room),
                character.life,
                character.bag.counts(),
                [item.id for item in character.equipment.values()],
            )
            self.tell(character, spawned)

    def place_loot(self, room: int, items: dict[str, int]) -> None:
        self._check_room(room)
        for item_id, count in items.items():
            self._pile(room).add(self.ruleset.items[item_id], count)
        if self.recording:
            self.log.append(events.LootPlaced(self.grid.position(room), items.copy()))

    def character(self, who: int) -> Character:
        if not 0 <= who < len(self.characters):
            raise errors.UnknownCharacter
        return self.characters[who]

    def first_enemy(self, seeker: Character, even_hidden: bool) -> Character | None:
        for other in self.characters:
            if shares_room(seeker, other) and (even_hidden or not other.hidden):
                return other
        return None

    def hints(self, listener: Character) -> list[str]:
        return hints(self.ruleset.hearing, self.grid, listener, self.characters)

    def relocate(self, mover: Character, to: int, fleeing: bool) -> None:
        origin = mover.room
        mover.came_from = origin
        mover.room = to
        mover.hidden = False
        self._look_around(mover)
        if self.recording:
            moved = events.Moved(
                mover.id, self.grid.position(origin), self.grid.position(to), fleeing
            )
            left_behind = [c for c in self.characters if c.alive and c.room == origin]
            self.tell_room(to, moved, tuple(left_behind))

    def collect_loot(self, finder: Character) -> None:
        pile = self.loot.get(finder.room)
        if self.recording:
            found = {} if pile is None else pile.counts()
            self.tell(finder, events.Explored(finder.id, self.grid.position(finder.room), found))
        if pile is not None:
            finder.bag.take_all(pile)
            del self.loot[finder.room]
        self.knowledge[finder.id].searched.add(finder.room)

    def bury(self, victim: Character, killer: Character, cause: str) -> None:
        dropped = victim.give_up_everything(self.ruleset.items)
        victim.hidden = False
        if self.recording:
            at = self.grid.position(victim.room)
            self.tell_room(victim.room, events.Died(victim.id, killer.id, cause, at), (victim,))
            # Onlookers see the bag fall, but not what is in it.
            self.tell(victim, events.Dropped(victim.id, at, dropped.counts()))
        self._pile(victim.room).take_all(dropped)
        for witness in self.characters:
            if shares_room(victim, witness):
                self.knowledge[witness.id].searched.discard(victim.room)

    def tell(self, witness: Character, event: Event) -> None:
        self.log.append(event)
        self.knowledge[witness.id].events.append(event)

    def tell_room(self, room: int, event: Event, also: tuple[Character, ...] = ()) -> None:
        """Tells the living in the room, and `also` those named, wherever and however they are."""
        self.log.append(event)
        for witness in self.characters:
            if (witness.alive and witness.room == room) or witness in also:
                self.knowledge[witness.id].events.append(event)

    def tell_all(self, event: Event) -> None:
        self.log.append(event)
        for knowledge in self.knowledge:
            knowledge.events.append(event)

    def _look_around(self, character: Character) -> None:
        self.knowledge[character.id].visit(character.room, self.map.neighbors(character.room))

    def _pile(self, room: int) -> Bag:
        if room not in self.loot:
            self.loot[room] = Bag()
        return self.loot[room]

    def _check_room(self, room: int) -> None:
        if not 0 <= room < self.grid.size:
            raise InvalidSetup(reason=_OFF_MAP)


def shares_room(character: Character, other: Character) -> bool:
    return other.room == character.room and other is not character and other.alive
