"""What a battle's work costs. The caps bound each chain and list, and this bounds their product.

A unit is one look at an entry, a result or a place in the queue. Work counts the same whether or
not anyone listens, so a battle stops at the same point in the odds as on the screen.
"""

from typing import Final

MAX_WORK: Final = 5_000_000

EVENT: Final = 100  # whatever would be told
PART: Final = 25  # of a sum, a summons or a beat that would be shown
QUESTION: Final = 4  # a condition, or an entry that is tried
BEAT: Final = 2 * EVENT

MAX_BEATS: Final = MAX_WORK // BEAT + 1

# Ordinary battles end before this, and so never pay for keeping accounts by recipe.
WORK_WITHOUT_ACCOUNTS: Final = MAX_WORK // 25
