"""What one character knows right now. Nothing in a view leads back to the full state."""

from mypy_extensions import i64, mypyc_attr

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, odds_against
from turnwright.forest.rules.effects.using import readiness, ready_triggers
from turnwright.forest.rules.effects.words import BY_COMMAND
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.features import Goal
from turnwright.forest.rules.hearing import bearing, exposure
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.knowledge import Bulletin, Knowledge, Notices
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.sight import is_lit
from turnwright.forest.rules.story import goal_ahead
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.world import World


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
        self.equipment: dict[str, Item] = character.equipment  # until its view takes a copy
        self.weapon = character.weapon
        self.stats = character.stats  # the sums over its equipment and statuses
        self.statuses = character.status_ids
        self.traits = character.traits

    def is_still(self, character: Character) -> bool:
        """Whether it shows the character as it is now, given the same equipment."""
        return (
            self.id == character.id
            and self.hidden == character.hidden
            and self.wounds == character.wounds
            and self.life == character.life
            and self.held == character.held
            and self.statuses is character.status_ids
            and self.stats is character.stats
        )


@mypyc_attr(acyclic=True)
class Sighting:
    """Someone unhidden in a room that one's light reaches: too far off to make out more."""

    def __init__(self, character: Character) -> None:
        self.id = character.id
        self.room = character.room


@mypyc_attr(acyclic=True)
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


@mypyc_attr(acyclic=True)
class View:
    """A snapshot, but for `known`, the seat's own memory, which is to be read and never changed.

    Copying it would make each command cost more on a larger map. So no rule, and nothing that a
    view reveals, may depend on what it holds.
    """

    def __init__(self, session: Session, who: int, notices: Notices) -> None:
        self.hints: list[str] = []
        self.others: list[Figure] = []
        self.sightings: list[Sighting] = []
        self.glows: list[str] = []  # the exits through which another's light shows
        # By item, the triggers by which a command could set it off now.
        self.ready: dict[str, int] = {}
        self.me = Figure(session.world.character(who))
        self._readiness: i64 = -1
        self.can_reload = False
        # Those of `bag`, in its order. It is the same object for as long as the bag, the equipment,
        # the statuses and the magazines are the same, and nothing runs out or is refilled.
        self.items: tuple[Item, ...] = ()
        self.borrow(session, who, notices)
        self._take_copies()

    def borrow(self, session: Session, who: int, notices: Notices) -> None:
        """Becomes that seat's view of now, with the same contents as a new one, but no snapshot.

        It shares the match's own containers. So it is only for the shipped bots, which change
        nothing in a view and keep nothing of it.
        """
        world = session.world
        me = world.character(who)
        self.ruleset: Ruleset = world.ruleset
        self.notices: Notices = notices
        self.known: Knowledge = world.knowledge[who]
        self.bulletin: Bulletin = world.bulletin
        is_same_kit = self.items is me.bag.listed()
        if not (is_same_kit and self.me.is_still(me)):
            self.me = Figure(me)
        self.room: int = me.room
        self.came_from: int = me.came_from
        self.exits: tuple[int, ...] = self.known.exits[self.room]
        self.bag: dict[str, int] = me.bag.live_counts()
        self.items = me.bag.listed()
        self.magazines: dict[str, int] = me.magazines
        self.spent: dict[str, int] = me.spent  # by item, the charges or fuel gone
        self.turns_left: tuple[int, ...] = ()  # for each of `me.statuses`; 0 until it is removed
        if me.status_ids:
            self.turns_left = tuple([me.statuses[status].left for status in me.status_ids])
        if not is_same_kit:
            self.can_reload = me.reloadable_rounds() > 0
        self.exposure: i64 = exposure(world.ruleset.hearing, me)
        self.reached: list[str] = me.reached
        self.vigils: dict[str, int] = me.vigils
        self.kills: tuple[int, ...] = me.kills
        self.visits: tuple[tuple[str, str], ...] = me.visits
        self.goal: Goal | None = goal_ahead(world, me)
        self._sense(world, me)
        self._follow_turn(session, me)
        self._find_ready(me, is_same_kit)

    def _take_copies(self) -> None:
        self.notices, self.bulletin = self.notices.fork(), self.bulletin.fork()
        self.bag, self.magazines = self.bag.copy(), self.magazines.copy()
        self.spent, self.reached = self.spent.copy(), self.reached.copy()
        self.vigils, self.hints = self.vigils.copy(), self.hints.copy()
        foes = [] if self.encounter is None else [self.encounter.opponent]
        for figure in [self.me, *self.others, *foes]:
            figure.equipment = figure.equipment.copy()

    def _follow_turn(self, session: Session, me: Character) -> None:
        # How far another's turn has got is a secret: to a bystander it is all `FINISHED`.
        self.phase: Phase = Phase.FINISHED
        self.explored = self.attacked = self.moved = False
        self.encounter: EncounterView | None = None
        turn = session.turn
        if turn is not None and turn.owner is me and self.notices.outcome is None:
            self.phase = session.phase
            if session.phase is not Phase.FINISHED:
                self.explored, self.attacked, self.moved = turn.explored, turn.attacked, turn.moved
        if session.encounter is not None:
            foe = session.encounter.opponent(me.id)
            if foe is not None:
                self.phase = Phase.ENCOUNTER
                self.encounter = EncounterView(session.world, session.encounter, me, foe)

    def _find_ready(self, me: Character, is_same_kit: bool) -> None:
        may_use = self.phase is Phase.ACTION or self.phase is Phase.ENCOUNTER
        before, self._readiness = self._readiness, readiness(me) if may_use else -1
        if is_same_kit and before == self._readiness and before >= 0:
            return
        if self.ready:
            self.ready.clear()
        if may_use and me.bag.triggers & BY_COMMAND:
            for item in self.items:
                triggers: int = ready_triggers(me, item) if item.triggers & BY_COMMAND else 0
                if triggers:
                    self.ready[item.id] = triggers

    def _sense(self, world: World, me: Character) -> None:
        if self.others:
            self.others = []
        if self.sightings:
            self.sightings = []
        if self.glows:
            self.glows = []
        in_sight = world.grid.size if world.lights else max(me.stats.reach, 1)
        may_hear = bool(world.sounds)
        for other in world.characters:
            if other is me or not (other.alive and me.alive):
                continue
            distance = world.grid.distance(me.room, other.room)
            may_hear = may_hear or distance <= world.earshot
            if distance == 0 and not other.hidden:
                self.others.append(Figure(other))
            elif 0 < distance <= in_sight:
                self._look_afar(world, me, other)
        if may_hear or self.hints:
            self.hints = world.listen(me)
        if len(self.glows) > 1:
            self.glows.sort()

    def _look_afar(self, world: World, me: Character, other: Character) -> None:
        room = other.room
        if not other.hidden and is_lit(world, me, room):
            self.sightings.append(Sighting(other))
        if other.glow <= 0 or world.ruleset.sight is None:
            return
        if world.grid.distance(me.room, room) == 1 and world.map.leads(me.room, room):
            direction = bearing(world.grid, me.room, room)
            if direction not in self.glows:
                self.glows.append(direction)
