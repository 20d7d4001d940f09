"""What a goal still asks of a human. It rests on that human's own deeds and on public news."""

from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.features import ANY_HUMAN, ANY_WANDERER, ANYONE, Goal, Story
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.knowledge import Bulletin
from turnwright.forest.rules.ruleset import Wanderer
from turnwright.forest.rules.world import World

Visits = tuple[tuple[str, str], ...]  # each a goal and a place


def answers_to(target: str, wanderer: Wanderer | None) -> bool:
    """Whether a key of a goal's `kills` means this wanderer or, with None, a human."""
    if wanderer is None:
        return target in (ANYONE, ANY_HUMAN)
    return target in (ANYONE, ANY_WANDERER, wanderer.id)


def all_in(wanted: tuple[str, ...], reached: list[str]) -> bool:
    return all(goal in reached for goal in wanted)


def is_open(hero: Character, goal: Goal) -> bool:
    if not hero.reached:
        return not goal.after
    return goal.id not in hero.reached and all_in(goal.after, hero.reached)


def lacking(bag: Bag, goal: Goal) -> str:
    return bag.lacking(goal.id, goal.has)


def next_place(goal: Goal, visits: Visits) -> str:
    """The first place still to visit, or else where the goal is reached, if it says."""
    for place in goal.visits:
        if (goal.id, place) not in visits:
            return place
    return goal.at


def note_visit(world: World, hero: Character) -> None:
    """A visit counts for the goals that are open at the time."""
    story = world.ruleset.story
    if story is None or not story.asks_deeds or hero.kind is Kind.WANDERER:
        return
    for goal in story.goals:
        for place in goal.visits:
            here = world.bulletin.places[place] == hero.room
            if here and is_open(hero, goal) and (goal.id, place) not in hero.visits:
                hero.visits = (*hero.visits, (goal.id, place))


def is_met(world: World, story: Story, hero: Character, goal: Goal) -> bool:
    if not hero.alive or not is_open(hero, goal) or lacking(hero.bag, goal):
        return False
    if goal.at and world.bulletin.places[goal.at] != hero.room:
        return False
    return not story.asks_deeds or (
        world.round >= goal.round and _has_toured(hero, goal) and _has_killed(world, hero, goal)
    )


def next_goal(world: World, story: Story, hero: Character) -> Goal | None:
    """The first open goal that needs only a walk; or else a search or a kill; or else a wait."""
    first: Goal | None = None
    awaited: Goal | None = None
    for goal in story.goals:
        if not is_open(hero, goal) or _is_swallowed(goal.at, world.bulletin):
            continue
        if story.asks_deeds and _is_lost(world, hero, goal):
            continue
        if lacking(hero.bag, goal) or (story.asks_deeds and not _has_killed(world, hero, goal)):
            first = first or goal
        elif world.round < goal.round and _has_toured(hero, goal):
            awaited = awaited or goal
        else:
            return goal
    return first or awaited


def _is_swallowed(place: str, bulletin: Bulletin) -> bool:
    return bool(place) and bulletin.places.get(place, -1) in bulletin.closed


def _is_lost(world: World, hero: Character, goal: Goal) -> bool:
    """A place has closed unvisited, or too few of its quarry are left."""
    for place in goal.visits:
        if (goal.id, place) not in hero.visits and _is_swallowed(place, world.bulletin):
            return True
    if not goal.kills:
        return False
    living = [other.id for other in world.characters if other.alive and other is not hero]
    return not _would_do(world, goal, [*hero.kills, *living])


def _has_toured(hero: Character, goal: Goal) -> bool:
    return all((goal.id, place) in hero.visits for place in goal.visits)


def _has_killed(world: World, hero: Character, goal: Goal) -> bool:
    return not goal.kills or _would_do(world, goal, list(hero.kills))


def _would_do(world: World, goal: Goal, victims: list[int]) -> bool:
    for target, count in goal.kills.items():
        if len([who for who in victims if answers_to(target, world.wanderer(who))]) < count:
            return False
    return True
