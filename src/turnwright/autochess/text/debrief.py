"""What an entry did in a battle, or why it did nothing."""

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.preview import Skip
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES
from turnwright.autochess.debrief.account import Account
from turnwright.autochess.text.grammar import (
    NOTHING,
    aside,
    join,
    listed,
    same,
    say,
    sentence,
    spaced,
)
from turnwright.autochess.text.moments import moment_words
from turnwright.autochess.text.names import AMOUNT_NAMES, change, field_name, quoted, recipe_name
from turnwright.autochess.text.reasons import skip_text
from turnwright.autochess.text.voice import Card
from turnwright.core.text import Text

_AMOUNTS = {
    "damage": Text("{n} damage", "{n}点伤害"),
    "heal": Text("{n} healing", "{n}点治疗"),
    "shield": Text("{n} shield", "{n}点护盾"),
    "harm": Text("{n} damage to its own side", "对己方造成{n}点伤害"),
}
DEED_WORDS = {
    "move": Text("cells moved", "移动格数"),
    "push": Text("cells pushed", "击退格数"),
    "pull": Text("cells pulled", "拉近格数"),
    "leap": Text("leapt", "跳跃"),
    "swap": Text("pieces swapped", "换位的棋子"),
    "grant": Text("granted actions", "给予行动"),
    "steal": Text("stole an action", "偷取行动"),
    "delay": Text("delayed a piece", "推迟行动"),
    "buff": Text("applied {what}", "施加{what}"),
    "control": Text("applied {what}", "施加{what}"),
    "cleanse": Text("removed {what}", "移除{what}"),
    "insert": Text("gave {what}", "给予{what}"),
    "copy": Text("copied {what}", "复制{what}"),
    "replace": Text("turned an entry into {what}", "把行为替换为{what}"),
    "reorder": Text("moved {what} in its list", "调整{what}的顺序"),
    "trigger": Text("set off other entries", "触发其他行为"),
    "summon": Text("summoned {what}", "召唤{what}"),
}
_CAUSES = {
    "outside": Text("it does its work outside the battle", "它在战斗之外生效"),
    "standing": Text("it works without firing", "它无需触发即可生效"),
    "removed": Text("it left the list before its chance came", "还没轮到它，它就被移出了列表"),
    "fell": Text("the piece fell before it could act", "棋子还没来得及行动就阵亡了"),
    "ended": Text("the piece had no action left to use it in", "棋子没有得到使用它的行动机会"),
    "unknown": Text("the battle did too much work to tell why", "这场战斗的结算过多，无法判断原因"),
}
_MOST_NAMED = 3


def deed_texts(catalog: Catalog, account: Account) -> list[Text]:
    said = [_amount(account, kind) for kind in _AMOUNTS if account.amounts[kind]]
    for (name, of_piece), (add, times, percent) in account.changes.items():
        is_term = of_piece or name in catalog.terms
        field = field_name(catalog, name, of_piece) if is_term else AMOUNT_NAMES[name]
        said.append(change(field, add, times, percent))
    for (verb, key), count in account.deeds.items():
        things = catalog.pieces if verb == "summon" else catalog.recipes
        deed = DEED_WORDS[verb].fill(what=quoted(things[key].look.name) if key else NOTHING)
        said.append(join([deed, same(f"×{count}")], same(" ")))
    return [spaced(each) for each in said]


def _amount(account: Account, kind: str) -> Text:
    brought = account.brought[kind]
    share = say("{n} by its Buffs and summons", "其中{n}点来自其Buff和召唤物", n=brought)
    return aside(_AMOUNTS[kind].fill(n=account.amounts[kind]), [share] if brought else [])


def silence_of(catalog: Catalog, account: Account, fate: str) -> tuple[str, Text]:
    """The cause and its words. `fate` is the cause for an entry that was never given a chance."""
    recipe = catalog.recipes[account.entry.recipe]
    if account.outranked_by:
        above = [key for key, _ in account.outranked_by.most_common(_MOST_NAMED)]
        names = listed([quoted(recipe_name(catalog, key)) for key in above], Text(" or ", "或"))
        went_first = Text(
            "whenever it was usable, {names} stood above it and went first",
            "每次它可用时，排在上面的{names}都抢先了",
        )
        is_held = all(catalog.recipes[key].is_buff for key in account.outranked_by)
        return "obstacle" if is_held else "outranked", sentence(went_first.fill(names=names))
    if account.obstacles:
        return "obstacle", _obstacle(catalog, account)
    if not recipe.in_active_list:
        if not recipe.triggers:
            fate = "standing"
        elif recipe.in_shop and (recipe.watch.answered or recipe.triggers & BETWEEN_BATTLES):
            fate = "outside"
        elif fate in ("fell", "ended"):
            moment = moment_words(Card.of(catalog, recipe, account.entry.terms))
            never = Text("its moment never came: {moment}", "它的时机一直没有出现：{moment}")
            too_late = Text(
                "the piece fell before its moment came: {moment}",
                "时机还没出现，棋子就阵亡了：{moment}",
            )
            return "no_event", sentence((too_late if fate == "fell" else never).fill(moment=moment))
    return fate, sentence(_CAUSES[fate])


def _obstacle(catalog: Catalog, account: Account) -> Text:
    """The one that came nearest to firing says most: a target is sought after the conditions."""
    seen = [key for key in account.obstacles if key[0] != obstacles.NONE]
    if not seen:
        return sentence(
            Text("its moment came, but it was not usable just then", "时机出现过，但那一刻它不可用")
        )
    reason, condition = max(seen, key=lambda key: (key[1] is None, key[1], account.obstacles[key]))
    return skip_text(catalog, Skip(account.entry, reason, condition))
