"""A whole run and a whole match. Each tells how it went."""

import random

MOST_DAYS, MOST_INPUTS = 40, 400
PURCHASES = ("buy-0", "buy-1", "buy-2")
WAYS = ("north", "east", "south", "west")


def play_a_run(visit):
    visit.open("/autochess/?seed=3")
    visit.offered("begin-easy")
    visit.look("run-start")
    visit.press("begin-easy")
    visit.offered("lesson-skip")
    visit.look("lesson")
    visit.press("lesson-skip")
    for day in range(1, MOST_DAYS):
        keys = visit.offered("fight", "choice-0", "again")
        if "again" in keys:
            visit.look("run-ending")
            return f"a run of {day - 1} days"
        if "choice-0" in keys:
            visit.look("relics")
            visit.press("choice-0")
        _shop(visit, day)
        _fight(visit)
    raise AssertionError("The run does not end")


def _shop(visit, day):
    for key in PURCHASES:
        if key in visit.offered("fight"):
            visit.press(key)
    visit.offered("fight")
    visit.look("shop" if day < 5 else "later-shop")
    if day == 2:
        visit.press("offer-3")
        visit.look("offer")


def _fight(visit):
    visit.press("fight")
    if "anyway" in visit.offered("anyway", "end", "onward"):
        visit.look("warning")
        visit.press("anyway")
    if "onward" not in visit.offered("end", "onward"):
        visit.press("play")
        visit.look("battle")
        visit.press("end")
    visit.offered("onward")
    visit.look("report")
    visit.press("onward")


def play_a_match(visit):
    """Fights whoever it meets, and otherwise explores and wanders."""
    rng = random.Random(1)
    visit.open("/forest/?seed=3")
    for inputs in range(MOST_INPUTS):
        keys = visit.offered("again", "choose:attack", "hide")
        if "again" in keys:
            visit.look("match-ending")
            visit.press("watch")
            visit.offered("leave")
            visit.look("match-replay")
            return f"a match of {inputs} inputs"
        if "choose:attack" in keys:
            visit.look("encounter")
            visit.press("choose:attack")
        else:
            visit.look("turn" if inputs < 8 else "later-turn")
            visit.press(rng.choice([key for key in keys if key in (*WAYS, "explore")] or ["hide"]))
    raise AssertionError("The match does not end")
