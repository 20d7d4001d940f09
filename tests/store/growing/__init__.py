"""A pack whose farmer uses all that lasts between battles, and a run that has one."""

from functools import cache
from pathlib import Path

from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run.commands import Buy, Fight, SlotCard, UnslotCard
from turnwright.packs.content import load_content
from turnwright.store.autochess import RunSitting

PACK = Path(__file__).parent


@cache
def growing():
    return load_content(PACK)


@cache
def opening():
    """The first seed whose shop offers a farmer, and the commands up to the start of day 3."""
    for seed in range(1000):
        offers = [offer.id for offer in start_run(growing().autochess, seed, "easy").camp.offers]
        if "t_farmer" in offers:
            relearn = [SlotCard(0, 1, 0), UnslotCard(1, True, 0)]
            return seed, [Buy(offers.index("t_farmer")), Fight(), *relearn, Fight()]
    raise AssertionError("no shop offers the farmer")


def grown_sitting():
    seed, commands = opening()
    sitting = RunSitting(start_run(growing().autochess, seed, "easy"))
    for command in commands:
        sitting.play(command)
    return sitting


def finished_sitting():
    sitting = grown_sitting()
    while sitting.run.outcome is None:
        sitting.play(Fight() if Fight() in sitting.run.legal() else sitting.run.legal()[0])
    return sitting
