"""Where everyone and everything is, and who gets to know of each change."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from turnwright.core.errors import InvalidSetup
from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character, Kind, are_foes
from turnwright.forest.rules.effects.words import DIED, Aura, Din, Effect, Firing, Fuse, triggers_of
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.hearing import listen
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.knowledge import Bulletin, Knowledge
from turnwright.forest.rules.map import GameMap
from turnwright.forest.rules.marks import Mark
from turnwright.forest.rules.ruleset import Ruleset, Wanderer, nth_wanderer

_OFF_MAP: Final = Text("That room is not on the map.", "这个房间不在地图上。")
_REGISTERED: Final = Text("That character is already registered.", "这个角色已经注册过了。")


class Trap:
    def __init__(self, kind: str, setter: int) -> None:
        self.kind = kind
        self.setter = setter  # -1 for one that came with the map
        self.known_to: list[int] = []


class Death(NamedTuple):
    who: int
    cause: str
    round: int
    room: int


class World:
    """With `recording` off no event is even built, so callers check it before they `tell`."""

    def __init__(self, ruleset: Ruleset, game_map: GameMap, recording: bool) -> None:
        self.ruleset = ruleset
        self.map = game_map
        self.grid = game_map.grid
        self.characters: list[Character] = []
        self.knowledge: list[Knowledge] = []  # by character id
        self.loot: dict[int, Bag] = {}
        self.story_rooms: list[int] = []  # those whose loot has an item that the story asks for
        self.pools = {k: [card.copies for card in kind.cards] for k, kind in ruleset.rooms.items()}
        self.drawn: dict[int, int] = {}  # by room, the cards that it has given
        self.traps: dict[int, Trap] = {}
        self.marks: dict[int, list[Mark]] = {}
        self.standing: list[int] = []  # rooms not yet doomed, the next to go last
        self.inward: dict[int, int] = {}  # by room, the next one on the way to the center
        self.deaths: list[Death] = []
        self.firings: list[Firing] = []  # set off, and not yet run
        self.fuses: list[Fuse] = []
        self.sounds: list[Aura] = []
        self.lights: list[Aura] = []
        self.dins: list[Din] = []
        self.exhausted: list[str] = []  # the rooms' effects that happen once, and have
        self.gathering = None if ruleset.story is None else ruleset.story.gathering()
        self.earshot: i64 = max(ruleset.hearing.reach, default=0)
        self.room_triggers: i64 = 0
        for kind in ruleset.rooms.values():
            self.room_triggers |= triggers_of(kind.effects)
        self.round: i64 = 0  # a match counts it; in a bare session clues never fade
        self.bulletin = Bulletin()
        self.bulletin.places[CENTER] = self.grid.center
        self.recording = recording
        self.log: list[Event] = []  # everything, secrets included
        if recording:
            self.log += _map_events(game_map)

    def register(self, character: Character) -> None:
        self._check_room(character.room)
        if character.id >= 0:
            raise InvalidSetup(reason=_REGISTERED)
        character.id = len(self.characters)
        self.characters.append(character)
        known = Knowledge(self.grid)
        self.knowledge.append(known)
        known.visited.add(character.room)
        self.show_room(known, character.room)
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
        self.add_loot(room, items)
        if self.recording:
            self.log.append(events.LootPlaced(self.grid.position(room), items.copy()))

    def add_loot(self, room: int, items: dict[str, int]) -> None:
        """As `place_loot`, with no event."""
        self._check_room(room)
        for item_id, count in items.items():
            self._pile(room).add(self.ruleset.items[item_id], count)
        self._note_story_items(room)

    def take_pile(self, room: int) -> Bag:
        if room in self.story_rooms:
            self.story_rooms.remove(room)
        return self.loot.pop(room) if room in self.loot else Bag()

    def place_trap(self, room: int, kind: str) -> None:
        """One that nobody set, and nobody knows of."""
        self._check_room(room)
        self.traps[room] = Trap(kind, -1)
        if self.recording:
            self.log.append(events.TrapPlaced(kind, self.grid.position(room)))

    def reveal_trap(self, witness: Character, room: int) -> None:
        trap = self.traps[room]
        if witness.id not in trap.known_to:
            trap.known_to.append(witness.id)
        self.knowledge[witness.id].traps[room] = trap.kind

    def leave_clue(self, maker: Character, kind: str, toward: str) -> None:
        self.mark(maker.room, kind, toward, maker.id)

    def mark(self, room: int, kind: str, toward: str, by: int) -> None:
        """It covers the room's older clue of its kind, but corpses lie side by side."""
        if self.ruleset.sight is None:
            return
        mark, marks = Mark(kind, self.round, toward, by), self.marks.get(room)
        if marks is None:
            self.marks[room] = [mark]
            return
        if kind != "corpse":
            for old in range(len(marks)):
                if marks[old].kind == kind:
                    for later in range(old + 1, len(marks)):
                        marks[later - 1] = marks[later]
                    marks[-1] = mark
                    return
        marks.append(mark)

    def queue(
        self, effects: tuple[Effect, ...], trigger: int, actor: Character, other: int, owner: int
    ) -> None:
        for effect in effects:
            if effect.trigger & trigger and not effect.shorthand:
                self.firings.append(Firing(effect, actor.id, other, owner, actor.room, -1))

    def queue_own(self, trigger: int, actor: Character, other: int) -> None:
        """Its items' effects in the order of the bag, and then its statuses'."""
        for item in actor.bag.listening(trigger):
            if (not item.slot or actor.wears(item)) and not actor.is_empty(item):
                self.queue(item.effects, trigger, actor, other, actor.id)
        for borne in actor.statuses.values():
            self.queue(borne.status.effects, trigger, actor, other, borne.owner)

    def show_room(self, known: Knowledge, room: int) -> None:
        exits = self.map.neighbors(room)
        # Any change to a room's doors or bars gives it new exits, unless it has none.
        if known.exits.get(room) is not exits:
            known.see(room, exits)
            known.kinds[room] = self.map.kinds[room]
        elif exits:
            return
        if self.map.has_doors(room):
            known.doors[room] = self.map.doors[room]
        barred = self.map.barred_from(room)
        if barred:
            known.bars[room] = barred
        elif known.bars and room in known.bars:
            del known.bars[room]

    def character(self, who: int) -> Character:
        if not 0 <= who < len(self.characters):
            raise errors.UnknownCharacter
        return self.characters[who]

    def wanderer(self, who: int) -> Wanderer | None:
        """What the ruleset says of it. None for a human."""
        if self.characters[who].kind is not Kind.WANDERER:
            return None
        earlier = [other for other in self.characters[:who] if other.kind is Kind.WANDERER]
        return nth_wanderer(self.ruleset, len(earlier))

    def first_enemy(self, seeker: Character, even_hidden: bool) -> Character | None:
        for other in self.characters:
            if can_meet(seeker, other) and (even_hidden or not other.hidden):
                return other
        return None

    def hints(self, listener: Character) -> list[str]:
        return self.listen(listener).copy()

    def listen(self, listener: Character) -> list[str]:
        """As `hints`, but the list is shared, and never to be changed."""
        hearing = self.ruleset.hearing
        return listen(hearing, self.earshot, self.grid, listener, self.characters, self.sounds)

    def bury(self, victim: Character, killer: Character | None, cause: str) -> None:
        """Every death passes through here, whatever its cause."""
        self.deaths.append(Death(victim.id, cause, self.round, victim.room))
        if (victim.triggers | victim.bag.triggers) & DIED:
            self.queue_own(DIED, victim, -1 if killer is None else killer.id)
        self.leave_clue(victim, "corpse", "")
        self.knowledge[victim.id].lit = []
        dropped = victim.give_up_everything(self.ruleset.items)
        wanderer = self.wanderer(victim.id)
        if wanderer is not None:
            for item_id, count in wanderer.drops.items():
                dropped.add(self.ruleset.items[item_id], count)
        # Credit for a death out of sight would tell the killer what became of the victim.
        if killer is not None and shares_room(victim, killer):
            killer.kills = (*killer.kills, victim.id)
        victim.hidden = False
        victim.held = 0
        if self.recording:
            at = self.grid.position(victim.room)
            # Whoever is behind an effect may be far off or hidden.
            by = None if killer is None or cause == "effect" else killer.id
            self.tell_room(victim.room, events.Died(victim.id, by, cause, at), (victim,))
            # Onlookers see the bag fall, but not what is in it.
            self.tell(victim, events.Dropped(victim.id, at, dropped.counts()))
        self._pile(victim.room).take_all(dropped)
        self._note_story_items(victim.room)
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

    def tell_onlookers(self, subject: Character, event: Event, hidden: bool) -> None:
        if hidden:
            self.tell(subject, event)
        else:
            self.tell_room(subject.room, event, (subject,))

    def tell_all(self, event: Event) -> None:
        self.log.append(event)
        for knowledge in self.knowledge:
            knowledge.events.append(event)

    def _note_story_items(self, room: int) -> None:
        story, pile = self.ruleset.story, self.loot.get(room)
        if story is None or pile is None or room in self.story_rooms:
            return
        if any(pile.count(item) > 0 for item in story.items):
            self.story_rooms.append(room)

    def _pile(self, room: int) -> Bag:
        if room not in self.loot:
            self.loot[room] = Bag()
        return self.loot[room]

    def _check_room(self, room: int) -> None:
        if not 0 <= room < int(self.grid.size):
            raise InvalidSetup(reason=_OFF_MAP)


def shares_room(character: Character, other: Character) -> bool:
    return other.room == character.room and other is not character and other.alive


def can_meet(character: Character, other: Character) -> bool:
    return shares_room(character, other) and are_foes(character.kind, other.kind)


def _map_events(game_map: GameMap) -> list[Event]:
    grid, at = game_map.grid, game_map.grid.position
    passages = [(at(a), at(b)) for a, b in game_map.passages()]
    closed = [at(i) for i, room in enumerate(game_map.rooms) if not room.enterable]
    laid: list[Event] = [
        events.MapLaid(grid.width, grid.height, passages, closed, game_map.kinds.copy())
    ]
    for d in game_map.all_doors():
        key, seal = d.key or None, d.seal or None
        laid.append(events.DoorPlaced(at(d.a), at(d.b), d.one_way, d.locked, key, seal))
    return laid
