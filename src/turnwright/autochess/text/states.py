"""The conditions that compare no numbers, in words."""

from turnwright.autochess.battle import conditions
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import BATTLE_END
from turnwright.autochess.text.grammar import one, say
from turnwright.autochess.text.names import quoted
from turnwright.autochess.text.voice import Card, Who
from turnwright.core.text import Text

# When it holds, and when it does not.
STATE_WORDS = {
    "hurt": (Text("{is} hurt", "已受伤"), Text("{is} at full HP", "生命全满")),
    "felled": (Text("{is} at 0 HP", "生命归零"), Text("{is} still standing", "尚未倒下")),
    "shielded": (Text("{has} a shield", "有护盾"), Text("{has} no shield", "没有护盾")),
    "acted": (
        Text("{has} acted this round", "本轮已行动"),
        Text("{has} not acted this round", "本轮尚未行动"),
    ),
    "moved": (
        Text("{has} moved this round", "本轮移动过"),
        Text("{has} not moved this round", "本轮未移动"),
    ),
    "summoned": (Text("{is} a summon", "属于召唤物"), Text("{is} not a summon", "不是召唤物")),
    "in_row": (
        Text("{is} in your row", "与自身同行"),
        Text("{is} not in your row", "与自身不同行"),
    ),
    "cornered": (
        Text("cannot be pushed back", "无路可退"),
        Text("can be pushed back", "身后有空位"),
    ),
    "subject": (
        Text("{is} the piece that set this off", "是触发者"),
        Text("{is} not the piece that set this off", "不是触发者"),
    ),
    "won": (
        Text("your team won its last battle", "上一场战斗获胜"),
        Text("your team did not win its last battle", "上一场战斗未获胜"),
    ),
    "lost": (
        Text("your team lost its last battle", "上一场战斗失败"),
        Text("your team did not lose its last battle", "上一场战斗未失败"),
    ),
}
_HOLDS = (Text("{has} {a}", "持有{what}"), Text("{has} no {what}", "没有{what}"))
_HAS_TRAIT = (Text("{is} {a} piece", "属于{what}"), Text("{is} not {a} piece", "不属于{what}"))
_IS_PIECE = (Text("{is} {a}", "是{what}"), Text("{is} not {a}", "不是{what}"))
_IS_YOU = (Text("{is} you", "是自身"), Text("{is} not you", "不是自身"))
_JUST_FOUGHT = {
    "won": (Text("your team won", "己方获胜"), Text("your team did not win", "己方未获胜")),
    "lost": (Text("your team lost", "己方战败"), Text("your team did not lose", "己方未战败")),
}


def state_words(
    card: Card, condition: conditions.Condition, negated: bool, who: Who
) -> tuple[Text, bool]:
    """And whether the words have a subject of their own."""
    if isinstance(condition, conditions.Holds) and card.is_short:
        what = card.family_name(condition.family)
        return who.says(_HOLDS[negated], what=say("{f}", "{f}系", f=what), a=what), False
    if isinstance(condition, conditions.Holds):
        words, what = _HOLDS, card.of_family(condition.family)
    elif isinstance(condition, conditions.HasTrait):
        words, what = _HAS_TRAIT, card.trait_name(condition.trait)
    elif isinstance(condition, conditions.IsPiece):
        words, what = _IS_PIECE, quoted(card.catalog.pieces[condition.piece_id].look.name)
    elif isinstance(condition, conditions.IsSubject) and card.recipe.watch.who == SELF:
        return who.says(_IS_YOU[negated]), False
    elif isinstance(condition, conditions.LastBattle) and card.recipe.triggers == BATTLE_END:
        return _JUST_FOUGHT[condition.result][negated], True
    else:
        name = next(name for name, state in conditions.STATES.items() if state is condition)
        return who.says(STATE_WORDS[name][negated]), isinstance(condition, conditions.LastBattle)
    return who.says(words[negated], what=what, a=one(what)), False
