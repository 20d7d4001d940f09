"""The moments at which a passive or a Buff can settle, as bits."""

from typing import Final

BATTLE_START: Final = 1 << 0
ROUND_START: Final = 1 << 1
FIRST_ACTION: Final = 1 << 2
ACTION: Final = 1 << 3
ROUND_END: Final = 1 << 4

# From here on a trigger has a subject, and mostly another piece: (subject, other).
BEFORE_USE: Final = 1 << 5  # (user, its first target)
TARGETED: Final = 1 << 6  # (target, user)

USED: Final = 1 << 7  # (user, its first target)
HIT: Final = 1 << 8  # (dealer, victim)
DAMAGED: Final = 1 << 9  # (victim, dealer)
HEALED: Final = 1 << 10  # (patient, healer)
SHIELD_BROKEN: Final = 1 << 11  # (victim, dealer)
MOVED: Final = 1 << 12  # (piece, whoever moved it)
BUFFED: Final = 1 << 13  # (holder, giver)
SUMMONED: Final = 1 << 14  # (newcomer, summoner)
KILLED: Final = 1 << 15  # (killer, victim)
DIED: Final = 1 << 16  # (victim, killer)
SETTLED: Final = 1 << 17  # (a passive's holder, its first target)

# The window of one damage, whatever deals it.
BEFORE_HIT: Final = 1 << 18  # (dealer, victim)
BEFORE_DAMAGE: Final = 1 << 19  # (victim, dealer)

DAY_START: Final = 1 << 20
REROLL: Final = 1 << 21
DAY_END: Final = 1 << 22
BATTLE_END: Final = 1 << 23

# Here the subject is also the other.
BOUGHT: Final = 1 << 24
SOLD: Final = 1 << 25
MERGED: Final = 1 << 26
TAUGHT: Final = 1 << 27

TIMED: Final = BATTLE_START | ROUND_START | FIRST_ACTION | ACTION | ROUND_END
USE_WINDOW: Final = BEFORE_USE | TARGETED
DAMAGE_WINDOW: Final = BEFORE_HIT | BEFORE_DAMAGE
WINDOW: Final = USE_WINDOW | DAMAGE_WINDOW
DAILY: Final = DAY_START | REROLL | DAY_END | BATTLE_END
BETWEEN_BATTLES: Final = DAILY | BOUGHT | SOLD | MERGED | TAUGHT
WITHOUT_SUBJECT: Final = TIMED | DAILY

TRIGGERS: Final = {
    "battle_start": BATTLE_START,
    "round_start": ROUND_START,
    "first_action": FIRST_ACTION,
    "action": ACTION,
    "round_end": ROUND_END,
    "before_use": BEFORE_USE,
    "targeted": TARGETED,
    "before_hit": BEFORE_HIT,
    "before_damage": BEFORE_DAMAGE,
    "used": USED,
    "hit": HIT,
    "damaged": DAMAGED,
    "healed": HEALED,
    "shield_broken": SHIELD_BROKEN,
    "moved": MOVED,
    "buffed": BUFFED,
    "summoned": SUMMONED,
    "killed": KILLED,
    "died": DIED,
    "settled": SETTLED,
    "day_start": DAY_START,
    "reroll": REROLL,
    "day_end": DAY_END,
    "battle_end": BATTLE_END,
    "bought": BOUGHT,
    "sold": SOLD,
    "merged": MERGED,
    "taught": TAUGHT,
}


def trigger_names(triggers: int) -> list[str]:
    return [name for name, bit in TRIGGERS.items() if triggers & bit]


def mask_of(names: list[str]) -> int:
    return sum([TRIGGERS[name] for name in set(names)])
