"""What one character knows right now. Nothing in a view leads back to the full state."""

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, chance_against
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.hearing import exposure
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.knowledge import Knowledge, Notices
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.world import World, shares_room


class Figure:
    """What shows on someone in the same room. The bag and the magazines do not."""

    def __init__(self, character: Character) -> None:
        self.id = character.id
        self.kind = character.kind
        self.life = character.life
        self.wounds = character.wounds
        self.hidden = character.hidden
        self.equipment: dict[str, Item] = character.equipment.copy()
        self.weapon = character.weapon
        self.initiative = character.initiative
        self.agility = character.agility
        self.protection = character.protection
        self.exploration = character.exploration


class EncounterView:
    """One side of an encounter. It never says what the other side chose, nor whether it has."""

    def __init__(self, world: World, encounter: Encounter, me: Character, foe: Character) -> None:
        self.opponent = Figure(foe)
        self.round = encounter.round
        self.cause = encounter.cause
        self.began_in = encounter.began_in
        self.forced = encounter.is_forced()
        self.can_retreat = not self.forced and len(world.map.neighbors(me.room)) > 0
        self.choice: Choice | None = encounter.choices.get(me.id)
        self.my_chance = chance_against(world.ruleset.combat, me, foe)
        self.their_chance = chance_against(world.ruleset.combat, foe, me)


class View:
    """A snapshot, but for `known`: the seat's own growing memory, to be read and never changed.

    Copying it would make each command cost more on a larger map.
    """

    def __init__(self, session: Session, who: int, notices: Notices) -> None:
        world = session.world
        me = world.character(who)
        self.ruleset: Ruleset = world.ruleset
        self.notices = notices
        self.known: Knowledge = world.knowledge[who]
        self.me = Figure(me)
        self.room = me.room
        self.came_from = me.came_from
        self.exits = self.known.exits[me.room]
        self.bag = me.bag.counts()
        self.magazines = me.magazines.copy()
        self.can_reload = me.reloadable_rounds() > 0
        self.exposure = exposure(world.ruleset.hearing, me)
        self.hints = world.hints(me)
        self.others: list[Figure] = []
        for other in world.characters:
            if shares_room(me, other) and me.alive and not other.hidden:
                self.others.append(Figure(other))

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
