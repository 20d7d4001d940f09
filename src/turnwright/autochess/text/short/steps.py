"""A recipe's steps in short. What qualifies one step follows it in brackets."""

from dataclasses import replace

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.areas import ANYWHERE
from turnwright.autochess.battle.recipe import NO_SLOT, Step
from turnwright.autochess.battle.verbs import groups, health, values
from turnwright.autochess.battle.verbs.summoning import Summon
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.deeds import deed_words
from turnwright.autochess.text.grammar import (
    COMMA,
    NOTHING,
    SEMICOLON,
    aside,
    join,
    say,
    sentence,
    times,
)
from turnwright.autochess.text.keywords import keyword
from turnwright.autochess.text.questions import clauses, crowd_words
from turnwright.autochess.text.short.aims import ShortAim, just_named, short_aim
from turnwright.autochess.text.short.openings import short_moment, terse
from turnwright.autochess.text.steps import (
    IMPERSONAL,
    NEED_A_SHORT_NAME,
    bracketed,
    provided,
    runs_of,
    step_words,
)
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

_COLON = Text(": ", "：")


def short_phrases(card: Card) -> list[Text]:
    if not card.recipe.steps:
        return []
    aim = short_aim(card)
    needs = [terse(card, card.recipe.conditions, YOU), aim.needs]
    reach, phrases = aim.reach, []
    first = card.recipe.steps[0]
    if aim.whole.full is not None and not _names_its_target(first, aim):
        if _concerns_a_target(card, aim):
            phrases.append(say("target {who}", "以{who}为目标", who=aim.first.name))
            named = aim.again if first.crowd or aim.whole.several else just_named(aim.again)
        else:
            reach, named = NOTHING, aim.again
            needs.append(aim.whole.exists)
        aim = replace(aim, first=named, is_default=False)
    phrases += _phrases(card, card.recipe.steps, aim)
    opening = join([short_moment(card), provided(needs)], COMMA)
    if opening == NOTHING:
        return [reach, *phrases]
    return [reach, join([opening, join(phrases, SEMICOLON)], _COLON)]


def _names_its_target(step: Step, aim: ShortAim) -> bool:
    if step.at_self or step.crowd or step.if_target or _is_tangled(step, aim):
        return False
    return not isinstance(step.verb, NEED_A_SHORT_NAME)


def _concerns_a_target(card: Card, aim: ShortAim) -> bool:
    """Otherwise it is enough that there be one."""
    card = card.in_full()
    steps = runs_of(card, card.recipe.steps)
    return any("target" in step_words(card, step, aim.whole, alike).en for step, alike in steps)


def _is_tangled(step: Step, aim: ShortAim) -> bool:
    """Whether it must be said for which of several pieces the step is done, or rolled."""
    if step.crowd is not None and isinstance(step.verb, IMPERSONAL):
        return True
    if not aim.whole.several or (step.at_self and not step.if_target):
        return False
    return bool(step.if_target or step.crowd) or isinstance(step.verb, NEED_A_SHORT_NAME)


def _phrases(card: Card, steps: tuple[Step, ...], aim: ShortAim) -> list[Text]:
    is_foe = card.recipe.target.side == sides.ENEMIES and steps is card.recipe.steps
    who, phrases = replace(aim.first, is_understood=aim.is_default), []
    runs = runs_of(card, steps)
    for step, alike in runs:
        if _is_tangled(step, aim):
            said = step_words(card, step, aim.whole, alike)
            phrases.append(said if len(runs) == 1 else bracketed(said))
        else:
            phrases.append(_step(card, step, aim, YOU if step.at_self else who, alike))
        stays = not (step.at_self or step.crowd or isinstance(step.verb, IMPERSONAL))
        names_others = not step.is_plain or isinstance(step.verb, (Summon, *NEED_A_SHORT_NAME))
        is_it = stays and not names_others and aim.again != YOU and not aim.whole.several
        who = replace(just_named(aim.again) if is_it else aim.again, is_understood=is_foe and stays)
    return phrases


def _step(card: Card, step: Step, aim: ShortAim, who: Who, alike: list[values.Modify]) -> Text:
    needs = [clauses(card, step.if_self, YOU), clauses(card, step.if_target, aim.again)]
    notes = [provided(needs)]
    if step.chance_slot != NO_SLOT:
        is_each = step.repeat or step.crowd or (aim.whole.several and not step.at_self)
        odds = (
            Text("{n}% chance each", "各{n}%几率") if is_each else Text("{n}% chance", "{n}%几率")
        )
        notes.append(odds.fill(n=card.term(step.chance_slot)))
    if step.repeat is not None:
        n, note = amount_words(card, step.repeat, "R")
        notes += [say("{t}", "共{t}", t=times(n)), note]
    if isinstance(step.verb, groups.Group):
        return _group(card, step.verb, aim, who, [note for note in notes if note != NOTHING])
    if step.crowd is None:
        return deed_words(card, step.verb, who, alike, notes)
    centre = YOU if step.at_self else aim.again
    crowd = Who(crowd_words(card, step.crowd, centre, False, True), step.crowd.side, is_long=True)
    return _splash(card, step, crowd, notes) or deed_words(card, step.verb, crowd, (), notes)


def _splash(card: Card, step: Step, crowd: Who, notes: list[Text]) -> Text | None:
    verb, near = step.verb, step.crowd
    if not isinstance(verb, health.Damage) or verb.pierces or verb.amount.extra or near is None:
        return None
    if (near.side, near.area, near.where) != (sides.ENEMIES, ANYWHERE, ()) or step.at_self:
        return None
    if card.target.side != sides.ENEMIES or near.within_slot == NO_SLOT:
        return None
    n, radius = card.term(verb.amount.slot), card.term(near.within_slot)
    meaning = sentence(deed_words(card.in_full(), verb, crowd))
    wide = NOTHING if radius == 1 else say("radius {n}", "半径{n}", n=radius)
    return aside(keyword(say("splash {n}", "溅射{n}", n=n), meaning), [wide, *notes])


def _group(card: Card, group: groups.Group, aim: ShortAim, who: Who, notes: list[Text]) -> Text:
    who = YOU if who == YOU else aim.again
    inner = ShortAim(replace(aim.whole, short=who, several=False), who, who)
    outside, card.target = card.target, who
    if isinstance(group, groups.OneOf) and len(group.steps) > 1:
        ways = [_phrases(card, (step,), inner)[0] for step in group.steps]
        choice = bracketed(join(ways, Text(" / ", "／")))
        said = say("one at random of {ways}", "随机一项{ways}", ways=choice)
    else:
        said = bracketed(join(_phrases(card, group.steps, inner), SEMICOLON))
    card.target = outside
    return aside(said, notes)
