"""The words of the verb that brings new pieces."""

from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.piece_choice import PieceChoice
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.verbs.summoning import Summon
from turnwright.autochess.text.amounts import Unknowns
from turnwright.autochess.text.grammar import NOTHING, Number, listed, one, say
from turnwright.autochess.text.keywords import keyed
from turnwright.autochess.text.moments import role
from turnwright.autochess.text.names import field_name, quoted
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_AND = Text(" and ", "、")
_SUMMON = Text(
    "It comes on the nearest free cell, acts from the next round, and leaves after the battle.",
    "出现在最近的空格，从下一轮开始行动，战斗结束后离场。",
)


def some_pieces(name: Text, count: Number) -> str:
    """In English, where a name's plural cannot be guessed."""
    return one(name).en if count == 1 else f"{count} {name.en} pieces"


def random_pieces(card: Card, choice: PieceChoice, count: Number) -> Text:
    tier = trait = NOTHING
    if choice.tier_slot != NO_SLOT:
        tier = say("tier {n} ", "{n}阶", n=card.term(choice.tier_slot))
    if choice.trait:
        trait = say("{name} ", "{name}", name=card.trait_name(choice.trait))
    some, noun = ("a", "piece") if count == 1 else (count, "pieces")
    said = Text("{some} random {tier}{trait}{noun}", "{n}枚随机的{tier}{trait}棋子")
    return said.fill(some=some, noun=noun, n=count, tier=tier, trait=trait)


def _summon(card: Card, verb: Summon, who: Who) -> Words:
    unknowns = Unknowns(card)
    count = 1 if verb.count is None else unknowns.number(verb.count)
    hp = None if verb.hp is None else unknowns.number(verb.hp)
    numbers = {name: unknowns.number(amount) for name, amount in verb.numbers.items()}
    place = Text("near {who}", "{who}附近")
    if who.is_fallen:
        place = Text("where {who} fell", "{who}倒下的位置")
    if verb.choice.copy:
        original = role(card, verb.choice.copy)
        if who != YOU and (original == who or (verb.choice.copy == "target" and who.is_target)):
            # Each language names the piece where it comes first.
            original = Who(Text(who.name.en, "它"))
            who = Who(Text("it", who.name.zh + ("各自" if who.name.en.startswith("each") else "")))
        copies = "a copy" if count == 1 else f"{count} copies"
        what = original.says(Text("{c} of {whom}", "{n}个{who}的复制体"), c=copies, n=count)
    elif verb.choice.is_random:
        what = random_pieces(card, verb.choice, count)
    else:
        piece = card.catalog.pieces[verb.choice.piece_id]
        name = quoted(piece.look.name)
        hp = numbers.pop("max_hp", piece.max_hp) if hp is None else hp
        template = Text("{some}", "{n}名{name}")
        if not numbers:
            template = Text("{some} with {hp} HP", "{n}名{hp}点生命的{name}")
        some = some_pieces(name, count)
        if card.is_short:
            some = name.en if count == 1 else f"{count} × {name.en}"
            template = template if numbers else Text("{some} ({hp} HP)", "{n}名{name}（{hp}生命）")
        what = template.fill(some=some, hp=hp, n=count, name=name)
    details = []
    if hp is not None and (numbers or not verb.choice.piece_id):
        details.append(say("{hp} HP", "生命为{hp}", hp=hp))
    for term, n in numbers.items():
        field = field_name(card.catalog, term, term in ATTRIBUTES)
        details.append(say("{field} {n}", "{field}为{n}", field=field, n=n))
    notes = [say("with {all}", "{all}", all=listed(details, _AND))] if details else []
    if verb.without:
        names = listed([card.name_of(recipe) for recipe in verb.without], Text(" or ", "、"))
        notes.append(say("without {names}", "不带{names}", names=names))
    side = Text(" for the enemy", "为敌方") if verb.for_enemy else NOTHING
    return {"what": what, "place": who.says(place), "side": side}, [*notes, *unknowns.notes]


WORDING = {
    "summon": Wording(
        Text("summon {what} {place}{side}", "在{place}{side}召唤{what}"),
        slots=_summon,
        short=Wording(
            keyed("[summon] {what} {place}{side}", "在{place}{side}[召唤]{what}", _SUMMON),
            keyed("[summon] {what}{side}", "{side}[召唤]{what}", _SUMMON),
            slots=_summon,
        ),
    ),
}
