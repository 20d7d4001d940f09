"""The words of the verbs that put behaviors into lists, or move them there."""

from turnwright.autochess.battle.lists import EntryChoice
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.verbs import editing
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.grammar import NOTHING, Number, listed, rounds, say
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_LETTERS = "XYZ"
_ACTIVE = Text("active", "主动行为")
_ACTIVES = Text("actives", "主动列表")
ENTRY_WORDS = {
    "first": Text("first active", "第一个主动行为"),
    "last": Text("last active", "最后一个主动行为"),
    "first_attack": Text("first attack", "首个攻击"),
}
PLACE_WORDS = {
    "front": Text("the very top of {list}, above any control", "{list}最前端、控制之前"),
    "top": Text("the top of {list}", "{list}顶部"),
    "back": Text("the bottom of {list}", "{list}底部"),
}


def _edit(card: Card, verb: editing.Insert | editing.EntryVerb, who: Who) -> Words:
    slots: dict[str, object] = {}
    notes: list[Text] = []
    built, owner, receiver = None, who, who
    if isinstance(verb, editing.Copy):
        owner, receiver = (YOU, who) if verb.teaches else (who, YOU)
    if isinstance(verb, editing.EntryVerb):
        slots["entry"] = owner.owns(_entry(card, verb.choice))
    if isinstance(verb, editing.Insert | editing.Replace):
        built, notes = placed_card(card, verb.blueprint)
        slots["what"] = _with_terms(built, verb.blueprint)
    if isinstance(verb, editing.Reorder):
        slots["place"] = PLACE_WORDS[verb.at].fill(list=Text("the list", "列表"))
    if isinstance(verb, editing.Insert | editing.Copy):
        passive = built is not None and not built.recipe.in_active_list
        entries = receiver.owns(Text("passives", "被动列表") if passive else _ACTIVES)
        at = "top" if passive and verb.loan.at == "front" else verb.loan.at
        slots["place"] = PLACE_WORDS[at].fill(list=entries)
        lasts = lifetime(card, verb.loan.rounds_slot, built)
        if lasts is not None:
            notes.append(say("lasts {n}", "持续{n}", n=rounds(lasts)))
        if verb.loan.one_use:
            notes.append(Text("one use", "限用一次"))
    return slots, notes


def _entry(card: Card, choice: EntryChoice) -> Text:
    if not choice.family:
        return ENTRY_WORDS[choice.rule]
    return say("first {what}", "第一个{what}", what=card.of_family(choice.family, _ACTIVE))


def placed_card(card: Card, blueprint: editing.Blueprint) -> tuple[Card, list[Text]]:
    """The placed recipe's card, and what its letters stand for."""
    built = Card.of(card.catalog, card.catalog.recipes[blueprint.recipe_id])
    built.is_quoted = True
    notes: list[Text] = []
    for term, amount in blueprint.terms.items():
        letter = _LETTERS[len(notes)] if len(notes) < len(_LETTERS) else f"X{len(notes)}"
        built.values[built.recipe.slot_of(term)], note = amount_words(card, amount, letter)
        if note != NOTHING:
            notes.append(note)
    return built, notes


def _with_terms(built: Card, blueprint: editing.Blueprint) -> Text:
    name, terms = built.name_of(built.recipe.id), built.catalog.terms
    settings = [
        say("{term} {n}", "{term}为{n}", term=terms[t], n=built.term(built.recipe.slot_of(t)))
        for t in blueprint.terms
    ]
    if not settings:
        return name
    said = listed(settings, Text(" and ", "、"))
    return say("{name} with {said}", "{said}的{name}", name=name, said=said)


def lifetime(card: Card, slot: int, built: Card | None) -> Number | None:
    if slot != NO_SLOT:
        return card.term(slot)
    if built is None or built.recipe.lasts_slot == NO_SLOT:
        return None
    return built.term(built.recipe.lasts_slot)


WORDING = {
    "insert": Wording(Text("add {what} to {place}", "将{what}加入{place}"), slots=_edit),
    "replace": Wording(Text("replace {entry} with {what}", "将{entry}替换为{what}"), slots=_edit),
    "copy": Wording(Text("copy {entry} to {place}", "将{entry}复制到{place}"), slots=_edit),
    "reorder": Wording(
        Text("move {entry} to {place}", "将{entry}移到{place}"),
        slots=_edit,
        log=Text("{who} moves {what} to place {n}", "{who}的{what}移到第{n}位"),
    ),
}
