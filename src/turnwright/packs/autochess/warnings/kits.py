"""Finds a piece's entries that work on, or wait for, a behavior of its own that it lacks."""

from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.scopes import PIECE
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.verbs.editing import Copy
from turnwright.autochess.battle.verbs.values import Modify
from turnwright.core.text import Text
from turnwright.packs.autochess.warnings.flaw import Flaw
from turnwright.packs.autochess.warnings.moments import is_seen, moments_of
from turnwright.packs.autochess.warnings.survey import Survey, any_unknown, can_change, verbs_of

_OWN_DEEDS = ("before_use", "before_hit", "used", "hit", "killed")
_ADD_ONE = Text(
    "Give the piece such a behavior, unless a card is meant to bring it",
    "请给棋子加上这样的行为（除非本来就打算靠卡牌获得）",
)


def kit_flaws(survey: Survey, recipe: Recipe, kit: list[Recipe]) -> list[Flaw]:
    """`kit` has the piece's recipes and its traits', with all that they place."""
    verbs = verbs_of(kit)
    if any_unknown(verbs) or any(isinstance(verb, Copy) for verb in verbs):
        return []
    moments = moments_of(survey, recipe)
    others = [other for other in kit if other is not recipe]
    if recipe.watch.who == SELF and moments:
        waits = all(moment.name in _OWN_DEEDS for moment in moments)
        if waits and not any(is_seen(recipe.watch, moment, others) for moment in moments):
            cause = Text(
                "none of this piece's own behaviors causes the event that it waits for",
                "这枚棋子自带的行为都不会引起它等待的事件",
            )
            return [Flaw(("watch",), cause, _ADD_ONE, stops=True)]
    cause = Text(
        "none of this piece's own behaviors in its `scope` has the term `{field}`",
        "这枚棋子自带的行为里，`scope` 范围内的都没有词条 `{field}`",
    )
    return [
        Flaw(("steps", index, "modify"), cause.fill(field=verb.rule.field), _ADD_ONE)
        for index, step in enumerate(recipe.steps)
        if isinstance(verb := step.verb, Modify) and verb.scope != PIECE
        if step.crowd is None and (step.at_self or recipe.target.side == SELF)
        if not any(can_change(verb, other) for other in kit)
    ]
