"""The words of the verbs that change values."""

from turnwright.autochess.battle.areas import ANYWHERE
from turnwright.autochess.battle.conditions import HasTrait, IsPiece
from turnwright.autochess.battle.recipe import ALL, NO_SLOT, Step
from turnwright.autochess.battle.scopes import PIECE, THIS_BEHAVIOR
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import (
    BATTLE_START,
    BOUGHT,
    DAMAGE_WINDOW,
    SOLD,
    TARGETED,
)
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.battle.verbs.values import Adjust, Modify, Operation
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.grammar import (
    NOTHING,
    SEMICOLON,
    SPACE,
    Number,
    join,
    rounds,
    say,
    sentence,
)
from turnwright.autochess.text.keywords import keyword
from turnwright.autochess.text.moments import is_ongoing, subject
from turnwright.autochess.text.names import (
    AMOUNT_NAMES,
    FOR_THE_COMING_BATTLE,
    FOR_THE_NEXT_BATTLE,
    FOR_THE_RUN,
    NEXT_BATTLE,
    THIS_RUN,
    field_name,
)
from turnwright.autochess.text.scopes import scope_words, short_scope
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_CHANGES = {
    "add": Text("{field} +{n}", "{field} +{n}"),
    "subtract": Text("{field} −{n}", "{field} −{n}"),
    "times": Text("{field} ×{n}", "{field} ×{n}"),
    "percent": Text("{field} ×{n}%", "{field} ×{n}%"),
    "set": Text("{field} set to {n}", "{field}变为{n}"),
}
_SHORT_CHANGES = {
    name: Text(english, _CHANGES[name].zh)
    for name, english in (
        ("add", "+{n} {field}"),
        ("subtract", "−{n} {field}"),
        ("times", "×{n} {field}"),
        ("percent", "×{n}% {field}"),
        ("set", "{field} = {n}"),
    )
}
_FOR_THE_BATTLE = Text("for the battle", "持续整场战斗")
_NO_BUILDING = Text("does not build up", "不累加")
_NO_STACKING = Text("no stacking", "不累加")
_SHORT_LIFETIMES = {
    _FOR_THE_BATTLE: NOTHING,
    FOR_THE_RUN: THIS_RUN,
    FOR_THE_NEXT_BATTLE: NEXT_BATTLE,
}
_ADJUSTMENTS = {
    "add": Text("raise {what} by {n}", "{what} +{n}"),
    "subtract": Text("reduce {what} by {n}", "{what} −{n}"),
    "times": Text("multiply {what} by {n}", "{what} ×{n}"),
    "percent": Text("multiply {what} by {n}%", "{what} ×{n}%"),
    "cancel": Text("cancel {what}", "取消{what}"),
}


def are_alike(card: Card, step: Step, following: Step) -> bool:
    """Whether two steps give results that one phrase can name, with one set of notes."""
    notes = []
    for each in (step, following):
        verb = each.verb
        if not (each.is_plain and isinstance(verb, Modify) and verb.scope != THIS_BEHAVIOR):
            return False
        if verb.operation.amount is None or verb.operation.amount.extra is not None:
            return False
        notes.append(_modify(card, verb, YOU if each.at_self else card.target)[1])
    return step.at_self == following.at_self and notes[0] == notes[1]


def _number(card: Card, operation: Operation) -> tuple[Number, Text]:
    """After a percentage, "10 more" would leave open more of what."""
    letter = card.unknown() if operation.name == "percent" else ""
    return amount_words(card, operation.amount, letter)


def change_words(card: Card, verb: Modify) -> tuple[Text, Text]:
    """Such as `first attack: damage +X`, and what any letter stands for."""
    n, note = _number(card, verb.operation)
    field = field_name(card.catalog, verb.rule.field, verb.scope == PIECE)
    if card.is_short:
        field = join([short_scope(card, verb.scope, verb.family), field], SPACE)
        return _SHORT_CHANGES[verb.operation.name].fill(field=field, n=n), note
    change = _CHANGES[verb.operation.name].fill(field=field, n=n)
    return join([scope_words(card, verb.scope, verb.family), change], Text(": ", "：")), note


def _modify(card: Card, verb: Modify, who: Who) -> Words:
    what, note = change_words(card, verb)
    return {"what": what}, [note, _lifetime(card, verb, who), *_mode(card, verb)]


def _short_modify(card: Card, verb: Modify, who: Who) -> Words:
    """A result lasts for the battle and builds up, unless the card says otherwise."""
    what, note = change_words(card, verb)
    lifetime, mode = _lifetime(card, verb, who), _mode(card, verb)
    is_renewed = _NO_BUILDING in mode and not is_ongoing(card)
    renewed = keyword(_NO_STACKING, sentence(join(mode, SEMICOLON))) if is_renewed else NOTHING
    # Beside the card's own end, silence would pass for ending with it.
    has_end = card.recipe.lasts_slot != NO_SLOT or card.recipe.limit.vanishes
    if not (lifetime == _FOR_THE_BATTLE and (has_end or card.recipe.is_buff)):
        lifetime = _SHORT_LIFETIMES.get(lifetime, lifetime)
    is_alone = card.target == YOU and card.recipe.watch.who == SELF
    gain, link = ("your ", "for") if verb.operation.sets else ("you get ", "to")
    return {"what": what, "gain": "" if is_alone else gain, "link": link}, [
        note,
        lifetime,
        renewed,
    ]


def _short_adjust(card: Card, verb: Adjust, who: Who) -> Words:
    n, note = _number(card, verb.operation)
    what = say("that {field}", "该{field}", field=AMOUNT_NAMES[verb.field])
    if verb.operation.name == "cancel":
        return {"what": _ADJUSTMENTS["cancel"].fill(what=what)}, []
    field = Text("{field}", "该{field}")
    if card.recipe.triggers == TARGETED:
        field = Text("{field} received", "所受{field}")
    field = field.fill(field=AMOUNT_NAMES[verb.field])
    return {"what": _SHORT_CHANGES[verb.operation.name].fill(field=field, n=n)}, [note]


def _adjust(card: Card, verb: Adjust, who: Who) -> Words:
    n, note = _number(card, verb.operation)
    what = Text("its {field}", "本次{field}")
    if card.recipe.triggers == TARGETED:
        what = Text("its {field} to {who}", "{who}本次受到的{field}")
    elif card.recipe.triggers & DAMAGE_WINDOW:
        what = Text("that {field}", "该{field}")
    what = subject(card).says(what, field=AMOUNT_NAMES[verb.field])
    return {"what": _ADJUSTMENTS[verb.operation.name].fill(what=what, n=n)}, [note]


def _lifetime(card: Card, verb: Modify, who: Who) -> Text:
    recipe = card.recipe
    if verb.rule.rounds_slot != NO_SLOT:
        lasting = rounds(card.term(verb.rule.rounds_slot))
        return lasting if card.is_short else say("for {n}", "持续{n}", n=lasting)
    if verb.rule.for_run:
        return FOR_THE_RUN
    if not verb.rule.needs_source:
        return card.period(_FOR_THE_BATTLE, FOR_THE_NEXT_BATTLE, FOR_THE_COMING_BATTLE)
    if recipe.is_buff or recipe.lasts_slot != NO_SLOT or recipe.limit.vanishes:
        name = card.name_of(recipe.id)
        return say("while you have {name}", "持续到自身失去{name}", name=name)
    return NOTHING if who == YOU else Text("while you live", "持续到自身阵亡")


def _mode(card: Card, verb: Modify) -> list[Text]:
    recipe = card.recipe
    if recipe.triggers == BATTLE_START and not verb.rule.for_run and _is_done_once(card, verb):
        return []
    if verb.rule.accumulates and not verb.operation.multiplies:
        # What happens to a piece only once has nothing to build on.
        is_single = recipe.watch.who == SELF and not recipe.triggers & ~(BOUGHT | SOLD)
        is_single = is_single and recipe.in_shop
        return [] if is_single or verb.operation.sets else [Text("builds up", "可累加")]
    notes = [_NO_BUILDING]
    if not verb.rule.accumulates and _may_lapse(card, verb):
        notes.append(Text("ends if not renewed next time", "下次未续上即失效"))
    return notes


def _is_done_once(card: Card, verb: Modify) -> bool:
    steps = flattened(card.recipe.steps)
    return not any(s.repeat and verb in [t.verb for t in flattened((s,))] for s in steps)


def _may_lapse(card: Card, verb: Modify) -> bool:
    """Whether a later settlement can leave a piece out, which ends its maintained result."""
    recipe, rule = card.recipe, card.recipe.target
    if any(s != NO_SLOT and card.term(s) == 1 for s in (verb.rule.rounds_slot, recipe.lasts_slot)):
        return False  # The result or its source is gone too soon for that to matter.
    step = next((step for step in recipe.steps if step.verb is verb), None)
    if recipe.is_consumable or step is None:
        return not recipe.is_consumable
    may_change = any(not isinstance(asked, HasTrait | IsPiece) for asked in rule.where)
    is_narrowed = may_change or rule.area != ANYWHERE or rule.fallen
    # An active that is passed over has not settled.
    gated = not recipe.in_active_list and (bool(recipe.conditions) or is_narrowed)
    everyone = rule.pick == ALL and rule.range_slot == NO_SLOT and not is_narrowed
    same_pieces = step.at_self or everyone or card.target.side == SELF
    return gated or not step.is_plain or not same_pieces


WORDING = {
    "modify": Wording(
        Text("give “{what}” to {who}", "使{who}获得“{what}”"),
        Text("gain “{what}”", "获得“{what}”"),
        slots=_modify,
        short=Wording(
            Text("{what} {link} {who}", "{who}{what}"),
            Text("{gain}{what}", "{what}"),
            _short_modify,
        ),
    ),
    "adjust": Wording(
        Text("{what}", "{what}"),
        slots=_adjust,
        short=Wording(Text("{what}", "{what}"), slots=_short_adjust),
    ),
}
