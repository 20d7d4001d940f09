"""Each human's way through the story, and the compass that points along it."""

from mypy_extensions import i64

from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.effects.wear import take_up
from turnwright.forest.rules.features import CENTER, Ending, Goal
from turnwright.forest.rules.goals import all_in, is_met, lacking, next_goal, next_place, note_visit
from turnwright.forest.rules.hearing import fine_bearing
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.travel import open_seal
from turnwright.forest.rules.world import World


def review(world: World, hero: Character, new_turn: bool) -> Ending | None:
    """Reaches each goal whose conditions hold, and gives the ending that the hero has earned.

    Holding a place is a vigil: everyone is told of it, though not whose it is. It counts the
    hero's turns that begin there, and starts afresh if the conditions ever lapse.
    """
    story = world.ruleset.story
    if story is None or hero.kind is Kind.WANDERER or _is_gathering(world, hero):
        return None
    for goal in story.goals:
        if goal.opens and goal.opens in world.bulletin.opened and goal.id not in hero.reached:
            hero.reached.append(goal.id)
        if goal.visits:
            note_visit(world, hero)
        if not is_met(world, story, hero, goal):
            if hero.vigils and goal.id in hero.vigils:
                del hero.vigils[goal.id]
                _post_vigil(world, goal, broken=True)
        elif goal.hold == 0 or _keep_vigil(world, hero, goal, new_turn):
            _reach(world, hero, goal)
    if hero.alive and hero.reached:
        for ending in story.endings:
            if all_in(ending.goals, hero.reached):
                return ending
    return None


def goal_ahead(world: World, hero: Character) -> Goal | None:
    if _is_gathering(world, hero):
        return world.gathering
    story = world.ruleset.story
    return None if story is None else next_goal(world, story, hero)


def _is_gathering(world: World, hero: Character) -> bool:
    """Most never get further, and then the rest of the story need not be asked."""
    goal = world.gathering
    if goal is None or hero.reached or hero.vigils or world.bulletin.opened:
        return False
    return bool(lacking(hero.bag, goal))


def read_compass(world: World, holder: Character) -> None:
    """It points to the nearest lying item that the next goal lacks, or else to that goal's place.

    With neither, it points to the center. It settles only on its holder's own turn.
    """
    known = world.knowledge[holder.id]
    if not holder.bag.has_compass():
        known.needle = known.needle_seeks = ""
        return
    goal = goal_ahead(world, holder)
    seeks = ""
    target: i64 = NOWHERE
    item = "" if goal is None else lacking(holder.bag, goal)
    if item:
        nearest = world.grid.size
        for room in world.story_rooms:
            # Ties go by room, so that the needle tells nothing of the order in which things fell.
            distance = world.grid.distance(holder.room, room)
            closer = distance < nearest or (distance == nearest and room < target)
            if closer and world.loot[room].count(item) > 0:
                nearest, target, seeks = distance, room, item
    if target == NOWHERE:
        seeks = CENTER if goal is None else next_place(goal, holder.visits) or CENTER
        target = world.bulletin.places[seeks]
    known.needle, known.needle_seeks = fine_bearing(world.grid, holder.room, target), seeks


def _keep_vigil(world: World, hero: Character, goal: Goal, new_turn: bool) -> bool:
    """Says whether it is complete."""
    hero.make_noise(goal.noise)
    if goal.id not in hero.vigils:
        hero.vigils[goal.id] = goal.hold
        if world.recording:
            world.tell_all(events.VigilBegan(goal.id, goal.hold))
    elif new_turn:
        hero.vigils[goal.id] -= 1
    complete = hero.vigils[goal.id] == 0
    if complete:
        del hero.vigils[goal.id]
    _post_vigil(world, goal, broken=False)
    return complete


def _post_vigil(world: World, goal: Goal, broken: bool) -> None:
    left = [c.vigils[goal.id] for c in world.characters if goal.id in c.vigils]
    if left:
        world.bulletin.vigils[goal.id] = min(left)
    else:
        world.bulletin.vigils.pop(goal.id, None)
    if broken and world.recording:
        world.tell_all(events.VigilBroken(goal.id))


def _reach(world: World, hero: Character, goal: Goal) -> None:
    hero.reached.append(goal.id)
    spent = goal.has.copy() if goal.spends else {}
    for item, count in spent.items():
        hero.spend(item, count)
    for item, count in goal.gives.items():
        hero.bag.add(world.ruleset.items[item], count)
    take_up(world, hero)
    if world.recording:
        world.tell(hero, events.GoalReached(hero.id, goal.id, spent, goal.gives.copy()))
    if goal.opens:
        open_seal(world, goal.opens)
