"""What pieces are called by their side, and where they stand."""

from turnwright.autochess.battle import areas
from turnwright.autochess.battle.conditions import Condition, HasTrait
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.sides import OTHER_ALLIES, SELF, side_name
from turnwright.autochess.text.grammar import NOTHING, SPACE, cells, join, say
from turnwright.autochess.text.keywords import keyword
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

_PIECE = ("piece", "pieces", "棋子")
_OTHER = Text("other", "其他")
# What comes before any trait, then the noun: one, many, Chinese.
GROUP_NOUNS = {
    "allies": (Text("friendly", "己方"), _PIECE),
    "other_allies": (_OTHER, ("ally", "allies", "友军")),
    "enemies": (NOTHING, ("enemy", "enemies", "敌人")),
    "others": (_OTHER, _PIECE),
    "everyone": (NOTHING, _PIECE),
    "offers": (Text("", "在售的"), ("piece on offer", "pieces on offer", "棋子")),
    "stock": (
        Text("current and future", "当前及今后在售的"),
        ("shop piece", "shop pieces", "棋子"),
    ),
}
AREA_WORDS = {
    areas.AHEAD: Text("straight ahead of {who}", "{who}正前方"),
    areas.BEHIND: Text("straight behind {who}", "{who}正后方"),
    areas.BESIDE: Text("on either side of {who}", "{who}两侧"),
    areas.ROW: Text("in {whose} row", "{who}所在行"),
    areas.COLUMN: Text("in {whose} column", "{who}所在列"),
    areas.LINE: Text("on the line from you through {who}", "自身与{who}连线及其延长线上"),
}
_NEXT_CELL = {
    areas.AHEAD: Text("right in front of {who}", "{who}前方紧邻"),
    areas.BEHIND: Text("right behind {who}", "{who}后方紧邻"),
}
_YOU_TOO = Text("Any piece of your team, you included.", "己方任何棋子，包括自身。")
_WITHOUT_CENTRE = (areas.AHEAD, areas.BEHIND, areas.BESIDE)


def noun(side: int, plural: bool = False, kind: Text = NOTHING, is_apart: bool = False) -> Text:
    """`is_apart` where the holder cannot be among them, so that "other" goes without saying."""
    if is_apart and side & OTHER_ALLIES:
        side &= ~SELF
    before, (single, many, chinese) = GROUP_NOUNS[side_name(side)]
    before = NOTHING if is_apart and before == _OTHER else before
    english = (before.en, kind.en, many if plural else single)
    return Text(" ".join(word for word in english if word), before.zh + kind.zh + chinese)


def card_noun(
    card: Card, side: int, plural: bool = False, kind: Text = NOTHING, is_apart: bool = False
) -> Text:
    """A short card calls any friendly piece an ally, and lets the keyword count the holder in."""
    if not card.is_short or side != SELF | OTHER_ALLIES or is_apart or kind != NOTHING:
        return noun(side, plural, kind, is_apart)
    return keyword(noun(OTHER_ALLIES, plural, is_apart=True), _YOU_TOO)


def is_apart(area: int) -> bool:
    return area in _WITHOUT_CENTRE


def kind_of(card: Card, where: tuple[Condition, ...]) -> tuple[Text, tuple[Condition, ...]]:
    """A trait reads best before the noun. Gives that word, and the conditions that are left."""
    for condition in where:
        if isinstance(condition, HasTrait):
            rest = tuple(other for other in where if other is not condition)
            return card.trait_name(condition.trait), rest
    return NOTHING, where


def is_one_cell(card: Card, area: int, within_slot: int) -> bool:
    return area in _NEXT_CELL and within_slot != NO_SLOT and card.term(within_slot) == 1


def whereabouts(card: Card, area: int, within_slot: int, centre: Who = YOU) -> Text:
    """Such as `within 2 cells`, or `right behind the target`."""
    if is_one_cell(card, area, within_slot):
        return centre.says(_NEXT_CELL[area])
    reach = cells(card.term(within_slot))
    if card.is_short:
        reach = Text(str(card.term(within_slot)), reach.zh)
    if area == areas.ANYWHERE:
        far = Text("within {n} of {who}", "{who}周围{n}内")
        near = Text("within {n}", "{n}内") if centre == YOU else far
        return NOTHING if within_slot == NO_SLOT else centre.says(near, n=reach)
    through = card.target if area == areas.LINE and centre == YOU else centre
    place = through.says(AREA_WORDS[area])
    if within_slot == NO_SLOT:
        return place
    if area == areas.LINE:
        near = centre.says(Text("within {n} of {who}", "距{who}{n}内"), n=reach)
        return join([place, near], Text(" and ", "、"))
    near = say("within {n}", "{n}内", n=reach)
    return Text(join([near, place], SPACE).en, place.zh + near.zh)
