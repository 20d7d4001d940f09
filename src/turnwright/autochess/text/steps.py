"""A recipe's steps as sentences, with its moment, conditions and targets worked in."""

from collections.abc import Sequence

from turnwright.autochess.battle.recipe import NO_SLOT, Step
from turnwright.autochess.battle.verbs import buffs, editing, groups, setting_off, shop, values
from turnwright.autochess.text.aims import Aim, aim_of
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.deeds import deed_words
from turnwright.autochess.text.grammar import AND, COMMA, NOTHING, aside, join, listed, say, times
from turnwright.autochess.text.moments import moment_words
from turnwright.autochess.text.questions import clauses, crowd_words, narrowed
from turnwright.autochess.text.verbs.values import are_alike
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

# These say nothing of the piece that they are done to, but are done once for each.
IMPERSONAL = (shop.ShopVerb, setting_off.Echo, groups.Group)
# These would bury a long description of the target in mid-sentence, or leave it out.
NEED_A_SHORT_NAME = (editing.Insert, editing.EntryVerb, values.Adjust, buffs.Wait, *IMPERSONAL)
_THEN = Text("; then ", "；然后")
_EITHER_WAY = Text("; then, either way, ", "；无论是否发生，随后")


def step_phrases(card: Card) -> list[Text]:
    recipe = card.recipe
    if not recipe.steps:
        return []
    aim = aim_of(card)
    first = recipe.steps[0]
    runs = runs_of(card, recipe.steps)
    phrases = [step_words(card, step, aim, alike) for step, alike in runs]
    steps: list[Step | None] = [step for step, _ in runs]
    needs = [clauses(card, recipe.conditions, YOU), aim.needs]
    if aim.full is not None:
        if _can_introduce(first, aim):
            deed = deed_words(card, first.verb, aim.full, runs[0][1])
            phrases[0] = _by_chance(card, first, deed)
        elif any("target" in phrase.en for phrase in phrases):
            chosen = Text(aim.full.name.en.removeprefix("each of "), aim.full.name.zh)
            phrases.insert(0, say("target {who}", "以{who}为目标", who=chosen))
            steps.insert(0, None)
        else:
            needs.append(aim.exists)
    lead = moment_words(card)
    if recipe.buff_type == "control":
        lead = Text("in place of your action", "行动改为")
    gate = provided(needs)
    # What opens the card governs every step, so then they share its sentence.
    if lead != NOTHING or gate != NOTHING:
        body = _in_turn(phrases, steps)
        colon = len(phrases) > 1 or recipe.buff_type == "control" or not first.is_plain
        return [join([join([lead, gate], COMMA), body], Text(": ", "：") if colon else COMMA)]
    return phrases


def _in_turn(phrases: list[Text], steps: Sequence[Step | None]) -> Text:
    """A chance must not seem to govern the steps after its own."""
    said = phrases[0]
    for before, phrase in zip(steps, phrases[1:], strict=False):
        is_rolled = before is not None and before.chance_slot != NO_SLOT
        said = join([said, phrase], _EITHER_WAY if is_rolled else _THEN)
    return said


def runs_of(card: Card, steps: tuple[Step, ...]) -> list[tuple[Step, list[values.Modify]]]:
    """Each step that needs a phrase of its own, with the results that share that phrase."""
    runs: list[tuple[Step, list[values.Modify]]] = []
    for step in steps:
        if runs and isinstance(step.verb, values.Modify) and are_alike(card, runs[-1][0], step):
            runs[-1][1].append(step.verb)
        else:
            runs.append((step, []))
    return runs


def _can_introduce(step: Step, aim: Aim) -> bool:
    """Whether the target can be described where the step names it."""
    if step.at_self or step.crowd or step.if_self or step.if_target or step.repeat:
        return False
    is_rolled_once = step.chance_slot == NO_SLOT or not aim.several
    return is_rolled_once and not isinstance(step.verb, NEED_A_SHORT_NAME)


def provided(needs: list[Text]) -> Text:
    said = join(needs, AND)
    return said if said == NOTHING else say("if {c}", "若{c}", c=said)


def step_words(card: Card, step: Step, aim: Aim, alike: list[values.Modify]) -> Text:
    needs = [clauses(card, step.if_self, YOU)]
    who, each = YOU if step.at_self else aim.short, NOTHING
    if not aim.several:
        needs.append(clauses(card, step.if_target, aim.short))
    elif step.at_self:
        needs.append(clauses(card, step.if_target, Who(Text("any target", "任一目标"))))
    else:
        targets = narrowed(card, Text("each target", "每个目标"), step.if_target)
        is_simple = step.crowd is None and step.chance_slot == NO_SLOT
        if is_simple and not isinstance(step.verb, NEED_A_SHORT_NAME):
            who = who.called(targets)
        else:
            each = _for(targets)
    governing = join([provided(needs), each], COMMA)
    if alike:
        return deed_words(card, step.verb, who, alike)
    deed = _deed(card, step, who, governing != NOTHING or not step.is_plain)
    return join([governing, _repeated(card, step, _by_chance(card, step, deed))], COMMA)


def _for(pieces: Text) -> Text:
    return say("for {pieces}", "对{pieces}", pieces=pieces)


def _deed(card: Card, step: Step, who: Who, is_governed: bool) -> Text:
    crowd = NOTHING
    if step.crowd is not None:
        crowd = crowd_words(card, step.crowd, who, plural=False, each=True)
        if not isinstance(step.verb, IMPERSONAL):
            return deed_words(card, step.verb, Who(crowd, step.crowd.side, is_long=True))
        who = Who(Text("that piece", "该棋子"), step.crowd.side, is_target=True)
    if isinstance(step.verb, groups.Group):
        deed = _group(card, step.verb, who, is_governed)
    else:
        deed = deed_words(card, step.verb, who)
    if crowd == NOTHING:
        return deed
    if step.chance_slot == NO_SLOT:
        return join([_for(crowd), deed], COMMA)
    return say("do this for {crowd}: {deed}", "对{crowd}执行：{deed}", crowd=crowd, deed=deed)


def _group(card: Card, group: groups.Group, who: Who, is_governed: bool) -> Text:
    outside, card.target = card.target, who
    is_choice = isinstance(group, groups.OneOf)
    runs = [(step, []) for step in group.steps] if is_choice else runs_of(card, group.steps)
    phrases = [step_words(card, step, Aim(who), alike) for step, alike in runs]
    card.target = outside
    if is_choice and len(phrases) > 1:
        ways = listed([bracketed(phrase) for phrase in phrases], Text(" or ", "或"))
        return say("do one of these at random: {ways}", "随机执行一项：{ways}", ways=ways)
    said = _in_turn(phrases, [step for step, _ in runs])
    is_simple = len(phrases) == 1 and group.steps[0].is_plain
    return bracketed(said) if is_governed and not is_simple else said


def bracketed(steps: Text) -> Text:
    return say("[{steps}]", "［{steps}］", steps=steps)


def _by_chance(card: Card, step: Step, deed: Text) -> Text:
    if step.chance_slot == NO_SLOT:
        return deed
    if isinstance(step.verb, values.Adjust) and step.verb.operation.amount is not None:
        deed = say("{deed}", "使{deed}", deed=deed)
    return say(
        "{n}% chance to {deed}", "有{n}%几率{deed}", n=card.term(step.chance_slot), deed=deed
    )


def _repeated(card: Card, step: Step, deed: Text) -> Text:
    if step.repeat is None:
        return deed
    n, note = amount_words(card, step.repeat, "R")
    said = Text("{deed}, {times}", "{deed}，共{times}")
    if isinstance(step.verb, groups.OneOf) and step.chance_slot == NO_SLOT:
        said = Text("{times}, {deed}", "{deed}，共{times}")
    elif step.chance_slot != NO_SLOT:
        said = Text("{deed}, rolled {times}", "{deed}，共判定{times}")
    return aside(said.fill(deed=deed, times=times(n)), [note])
