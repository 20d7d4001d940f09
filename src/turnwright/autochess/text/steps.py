"""A recipe's steps as sentences, with its moment, conditions and targets worked in."""

from turnwright.autochess.battle.recipe import NO_SLOT, Step
from turnwright.autochess.battle.verbs import buffs, editing, values
from turnwright.autochess.text.aims import Aim, aim_of
from turnwright.autochess.text.deeds import deed_words
from turnwright.autochess.text.grammar import AND, COMMA, NOTHING, join, say
from turnwright.autochess.text.moments import moment_words
from turnwright.autochess.text.questions import clauses, crowd_words, narrowed
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

# These would bury a long description of the target in mid-sentence, or leave it out.
_NEED_A_SHORT_NAME = (editing.Insert, editing.EntryVerb, values.Adjust, buffs.Wait)


def step_phrases(card: Card) -> list[Text]:
    recipe = card.recipe
    if not recipe.steps:
        return []
    aim = aim_of(card)
    card.target = aim.short
    first = recipe.steps[0]
    phrases = [_step(card, step, aim) for step in recipe.steps]
    needs = [clauses(card, recipe.conditions, YOU), aim.needs]
    if aim.full is not None:
        if first.is_plain and not first.at_self and not isinstance(first.verb, _NEED_A_SHORT_NAME):
            phrases[0] = deed_words(card, first.verb, aim.full)
        elif any("target" in phrase.en for phrase in phrases):
            chosen = Text(aim.full.name.en.removeprefix("each of "), aim.full.name.zh)
            phrases.insert(0, say("target {who}", "以{who}为目标", who=chosen))
        else:
            needs.append(aim.exists)
    lead = moment_words(card)
    if recipe.buff_type == "control":
        lead = Text("in place of your action", "行动改为")
    gate = _if(needs)
    # What opens the card governs every step, so then they share its sentence.
    if lead != NOTHING or gate != NOTHING:
        body = join(phrases, Text("; then ", "；然后"))
        colon = len(phrases) > 1 or recipe.buff_type == "control" or not first.is_plain
        return [join([join([lead, gate], COMMA), body], Text(": ", "：") if colon else COMMA)]
    return phrases


def _if(needs: list[Text]) -> Text:
    said = join(needs, AND)
    return said if said == NOTHING else say("if {c}", "若{c}", c=said)


def _step(card: Card, step: Step, aim: Aim) -> Text:
    needs = [clauses(card, step.if_self, YOU)]
    who, each = YOU if step.at_self else aim.short, NOTHING
    if not aim.several:
        needs.append(clauses(card, step.if_target, aim.short))
    elif step.at_self:
        needs.append(clauses(card, step.if_target, Who(Text("any target", "任一目标"))))
    else:
        targets = narrowed(card, Text("each target", "每个目标"), step.if_target, NO_SLOT)
        if step.crowd is None and not isinstance(step.verb, _NEED_A_SHORT_NAME):
            who = Who(targets, aim.short.side, is_long=True)
        else:
            each = say("for {targets}", "对{targets}", targets=targets)
    if step.crowd is not None:
        crowd = crowd_words(card, step.crowd, who, plural=False, each=True)
        who = Who(crowd, step.crowd.side, is_long=True)
    return join([_if(needs), each, deed_words(card, step.verb, who)], COMMA)
