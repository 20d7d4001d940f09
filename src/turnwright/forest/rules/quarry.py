"""Who the wanderers are, and whom a goal is after, as far as a seat's view tells."""

from turnwright.forest.rules.goals import answers_to
from turnwright.forest.rules.map import among
from turnwright.forest.rules.ruleset import Wanderer, nth_wanderer
from turnwright.forest.rules.view import View


def wanderer_of(view: View, who: int) -> Wanderer | None:
    """None for a human."""
    for index, seat in enumerate(view.notices.wanderers):
        if seat == who:
            return nth_wanderer(view.ruleset, index)
    return None


def killed(view: View, target: str) -> int:
    """How many of the seat's own kills answer to a key of a goal's `kills`."""
    return len([who for who in view.kills if answers_to(target, wanderer_of(view, who))])


def is_quarry(view: View, who: int) -> bool:
    """Whether its death would count for the next goal, or leave an item that it lacks."""
    goal, wanderer = view.goal, wanderer_of(view, who)
    if goal is None:
        return False
    for target, count in goal.kills.items():
        if answers_to(target, wanderer) and killed(view, target) < count:
            return True
    if wanderer is not None:
        for item, count in goal.has.items():
            leaves = wanderer.drops.get(item, 0) + wanderer.body.bag.get(item, 0)
            if leaves > 0 and view.bag.get(item, 0) < count:
                return True
    return False


def is_hunting(view: View) -> bool:
    """Whether the next goal is after someone who lives."""
    goal, notices = view.goal, view.notices
    if goal is not None:
        for who in notices.alive if goal.kills else notices.wanderers:
            if who != view.me.id and among(who, notices.alive) and is_quarry(view, who):
                return True
    return False
