"""What one character knows right now. Nothing in a view leads back to the full state."""

from mypy_extensions import mypyc_attr

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, odds_against
from turnwright.forest.rules.effects.using import is_ready
from turnwright.forest.rules.effects.words import (
    BY_COMMAND,
    THROWN,
    USED,
    USED_IN_FIGHT,
    USED_ON_PASSAGE,
)
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.features import Goal
from turnwright.forest.rules.goals import next_goal
from turnwright.forest.rules.hearing import bearing, exposure
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.knowledge import Bulletin, Knowledge, Notices
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.sight import lit_rooms
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.world import World, shares_room


@mypyc_attr(acyclic=True, free_list_len=1)
class Figure:
    """What shows on someone in the same room. The bag and the magazines do not."""

    def __init__(self, character: Character) -> None:
        self.id = character.id
        self.kind = character.kind
        self.life = character.life
        self.wounds = character.wounds
        self.hidden = character.hidden
        self.held = character.held
        self.equipment: dict[str, Item] = character.equipment.copy()
        self.weapon = character.weapon
        self.stats = character.stats  # the sums over its equipment and statuses
        self.statuses = character.status_ids
        self.traits = character.traits


class Sighting:
    """Someone unhidden in a room that one's light reaches: too far off to make out more."""

    def __init__(self, character: Character) -> None:
        self.id = character.id
        self.room = character.room


class EncounterView:
    """One side of an encounter. It never says what the other side chose, nor whether it has."""

    def __init__(self, world: World, encounter: Encounter, me: Character, foe: Character) -> None:
        self.opponent = Figure(foe)
        self.round = encounter.round
        self.cause = encounter.cause
        self.began_in = encounter.began_in
        self.forced = encounter.is_forced()
        self.can_retreat = (
            not self.forced and me.held == 0 and len(world.map.neighbors(me.room)) > 0
        )
        self.choice: Choice | None = encounter.choices.get(me.id)
        self.my_odds = odds_against(world.ruleset.combat, me, foe)
        self.their_odds = odds_against(world.ruleset.combat, foe, me)
        self.my_chance = self.my_odds.chance
        self.their_chance = self.their_odds.chance


@mypyc_attr(acyclic=True, free_list_len=1)
class View:
    """A snapshot, but for `known`, the seat's own memory, which is to be read and never changed.

    Copying it would make each command cost more on a larger map. So no rule, and nothing that a
    view reveals, may depend on what it holds.
    """

    def __init__(self, session: Session, who: int, notices: Notices) -> None:
        world = session.world
        me = world.character(who)
        self.ruleset: Ruleset = world.ruleset
        self.notices = notices
        self.known: Knowledge = world.knowledge[who]
        self.bulletin: Bulletin = world.bulletin.fork()
        self.me = Figure(me)
        self.room = me.room
        self.came_from = me.came_from
        self.exits = self.known.exits[me.room]
        self.bag = me.bag.counts()
        self.magazines = me.magazines.copy()
        self.spent = me.spent.copy()  # by item, the charges or fuel gone
        self.turns_left: tuple[int, ...] = ()  # for each of `me.statuses`; 0 until it is removed
        if me.status_ids:
            self.turns_left = tuple([me.statuses[status].left for status in me.status_ids])
        self.can_reload = me.reloadable_rounds() > 0
        self.exposure = exposure(world.ruleset.hearing, me)
        self.hints = world.hints(me)
        self.others: list[Figure] = []
        self.sightings: list[Sighting] = []
        self.glows: list[str] = []  # the exits through which another's light shows
        if me.alive:
            self._look(world, me)
        self.reached = me.reached.copy()
        self.vigils = me.vigils.copy()
        self.kills, self.visits = me.kills, me.visits
        story = world.ruleset.story
        self.goal: Goal | None = None if story is None else next_goal(world, story, me)

        # How far another's turn has got is a secret: to a bystander it is all `FINISHED`.
        self.phase = Phase.FINISHED
        self.explored = self.attacked = self.moved = False
        self.encounter: EncounterView | None = None
        turn = session.turn
        if turn is not None and turn.owner is me and notices.outcome is None:
            self.phase = session.phase
            if session.phase is not Phase.FINISHED:
                self.explored, self.attacked, self.moved = turn.explored, turn.attacked, turn.moved
        if session.encounter is not None:
            foe = session.encounter.opponent(who)
            if foe is not None:
                self.phase = Phase.ENCOUNTER
                self.encounter = EncounterView(world, session.encounter, me, foe)
        # By item, the triggers by which a command could set it off now.
        self.ready: dict[str, int] = {}
        if me.bag.triggers & BY_COMMAND and self.phase in (Phase.ACTION, Phase.ENCOUNTER):
            self._find_ready(me)

    def _find_ready(self, me: Character) -> None:
        for item in me.bag.listening(BY_COMMAND):
            for trigger in (USED, USED_IN_FIGHT, USED_ON_PASSAGE, THROWN):
                if item.triggers & trigger and is_ready(me, item, trigger):
                    self.ready[item.id] = self.ready.get(item.id, 0) | trigger

    def _look(self, world: World, me: Character) -> None:
        lit, exits = lit_rooms(world, me), world.map.neighbors(me.room)
        for other in world.characters:
            if shares_room(me, other):
                if not other.hidden:
                    self.others.append(Figure(other))
            elif other.alive:
                if lit and not other.hidden and other.room in lit:
                    self.sightings.append(Sighting(other))
                if other.glow > 0 and other.room in exits and world.ruleset.sight is not None:
                    direction = bearing(world.grid, me.room, other.room)
                    if direction not in self.glows:
                        self.glows.append(direction)
        if len(self.glows) > 1:
            self.glows.sort()
