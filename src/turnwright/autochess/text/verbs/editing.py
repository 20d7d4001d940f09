"""The words of the verbs that put behaviors into lists, or move them there."""

from turnwright.autochess.battle.lists import EntryChoice
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.verbs import editing
from turnwright.autochess.text.amounts import Unknowns
from turnwright.autochess.text.grammar import NOTHING, SPACE, Number, join, rounds, say
from turnwright.autochess.text.moments import quoted_moments
from turnwright.autochess.text.names import (
    FOR_THE_COMING_BATTLE,
    FOR_THE_NEXT_BATTLE,
    NEXT_BATTLE,
    THIS_RUN,
    with_terms,
)
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_ACTIVES = Text("actives", "主动列表")
ENTRY_WORDS = {
    "first": Text("first {what}", "第一个{what}"),
    "last": Text("last {what}", "最后一个{what}"),
    "first_attack": Text("first {what}", "首个{what}"),
    "all": Text("{what}s", "所有{what}"),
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
        slots["what"] = _with_terms(card, built, verb.blueprint)
    if isinstance(verb, editing.Reorder):
        slots["place"] = PLACE_WORDS[verb.at].fill(list=Text("the list", "列表"))
    if isinstance(verb, editing.Insert | editing.Copy):
        passive = verb.choice.passives if isinstance(verb, editing.Copy) else False
        passive = passive or (built is not None and not built.recipe.in_active_list)
        entries = receiver.owns(Text("passives", "被动列表") if passive else _ACTIVES)
        at = "top" if passive and verb.loan.at == "front" else verb.loan.at
        kept = keeping(card, verb.loan.for_run)
        # A passive that is kept joins each later battle at the end of its list.
        is_placed = not passive or kept == NOTHING
        slots["place"] = PLACE_WORDS[at].fill(list=entries) if is_placed else entries
        notes.append(kept)
        if built is not None and kept != NOTHING:
            card.mention(built)
        lasts = lifetime(card, verb.loan.rounds_slot, built)
        if lasts is not None:
            notes.append(say("lasts {n}", "持续{n}", n=rounds(lasts)))
        if verb.loan.one_use:
            notes.append(Text("one use", "限用一次"))
    return slots, notes


def _entry(card: Card, choice: EntryChoice) -> Text:
    what = Text("passive", "被动行为") if choice.passives else Text("active", "主动行为")
    if choice.rule == "first_attack":
        what = Text("passive attack", "被动攻击") if choice.passives else Text("attack", "攻击")
    if choice.family:
        what = card.of_family(choice.family, what)
    return ENTRY_WORDS[choice.rule].fill(what=join([quoted_moments(choice.triggers), what], SPACE))


def keeping(card: Card, for_run: bool) -> Text:
    """In which battles a new entry is there, unless only in the one at hand."""
    if for_run:
        every_battle = Text("in every battle for the rest of the run", "本局此后每场战斗都生效")
        return THIS_RUN if card.is_short else every_battle
    next_battle = NEXT_BATTLE if card.is_short else FOR_THE_NEXT_BATTLE
    return card.period(NOTHING, next_battle, FOR_THE_COMING_BATTLE)


def placed_card(card: Card, blueprint: editing.Blueprint) -> tuple[Card, list[Text]]:
    """The placed recipe's card, and what its letters stand for."""
    built = Card.of(card.catalog, card.catalog.recipes[blueprint.recipe_id])
    built.is_quoted = True
    unknowns = Unknowns(card)
    for term, amount in blueprint.terms.items():
        built.values[built.recipe.slot_of(term)] = unknowns.number(amount)
    return built, unknowns.notes


def _with_terms(card: Card, built: Card, blueprint: editing.Blueprint) -> Text:
    terms = [(built.catalog.terms[t], built.term(built.recipe.slot_of(t))) for t in blueprint.terms]
    return with_terms(card.named(built), terms)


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
