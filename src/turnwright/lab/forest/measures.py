"""DarkForest's design targets, measured over many matches."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.rules.match import STORY, start_match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.forest.facts import MatchFacts, match_facts
from turnwright.lab.measures import Measure

EARLY_ROUND = 5
ONE_NOTE_BOTS = ("always_flee", "always_hide", "always_attack", "loot_and_stall")
# A bot in one seat, the bot in the others (None for the ruleset's own), and its target in percent.
BotTrial = tuple[str, str | None, float | None, float | None]
TRIALS: tuple[BotTrial, ...] = (
    *((bot, None, None, 25) for bot in ONE_NOTE_BOTS),
    ("hunter", "npc", 30, None),
)
# Shares are in percent.
TARGETS: dict[str, tuple[float | None, float | None]] = {
    "median_rounds": (25, 40),
    "drawn": (None, 2),
    "lethal": (25, 40),
    "story": (15, 35),
    "death:closing": (None, 10),
    "early": (None, 10),
    "signs": (50, None),
}
NAMES = {
    "median_rounds": Text("Median rounds", "回合数中位数"),
    "drawn": Text("Drawn", "平局"),
    "lethal": Text("Encounters that kill", "致死的遭遇"),
    "story": Text("Wins by story", "剧情胜利"),
    "death:closing": Text("Deaths by the closing map", "死于地图收缩"),
    "early": Text("Players dead by round 5", "前 5 回合出局的玩家"),
    "signs": Text("Turns with a hint, a clue or an event", "有动静、线索或事件的回合"),
}
_IN_ONE_SEAT = Text("Wins of {bot} in one seat", "{bot} 占一个座位时的胜率")
_AMONG_NPCS = Text("Wins of {bot} among NPCs", "{bot} 对阵 NPC 的胜率")


def match_measures(facts: Sequence[MatchFacts], has_story: bool = True) -> list[Measure]:
    deaths = [death for match in facts for death in match.deaths]
    causes = Counter(death.cause for death in deaths)
    won = sum(match.winner is not None for match in facts)
    lethal = _share(sum(m.lethal_encounters for m in facts), sum(m.encounters for m in facts))
    story = _share(sum(match.outcome == STORY for match in facts), won) if has_story else None
    early = _share(sum(d.round <= EARLY_ROUND for d in deaths), sum(len(m.bots) for m in facts))
    signs = _share(sum(m.turns_with_a_sign for m in facts), sum(m.turns for m in facts))
    closing = _share(causes["closing"], len(deaths))
    rounds = float(median(m.rounds for m in facts))

    def measure(key: str, value: float | None) -> Measure:
        return _of_share(key, NAMES[key], value, *TARGETS[key])

    return [
        Measure("median_rounds", NAMES["median_rounds"], rounds, *TARGETS["median_rounds"], ""),
        measure("drawn", _share(len(facts) - won, len(facts))),
        measure("lethal", lethal),
        measure("story", story),
        measure("death:closing", closing),
        measure("early", early),
        measure("signs", signs),
    ]


def trial_seating(ruleset: Ruleset, bot: str, rival: str | None, index: int) -> dict[int, str]:
    """`bot` takes each seat by turns. The rest are `rival`, or the ruleset's bots."""
    humans = ruleset.match.humans
    rivals = {} if rival is None else dict.fromkeys(range(humans), rival)
    return {**rivals, index % humans: bot}


def wins_trial(ruleset: Ruleset, bot: str, rival: str | None, seed: int, index: int) -> bool:
    game_seed = derive_seed(seed, index)
    match = start_match(ruleset, game_seed, recording=False)
    play_bots(match, seat_npcs(match, game_seed, trial_seating(ruleset, bot, rival, index)))
    return match.notices.winner == index % ruleset.match.humans


def trial_measure(trial: BotTrial, wins: Sequence[bool]) -> Measure:
    bot, rival, low, high = trial
    name = (_IN_ONE_SEAT if rival is None else _AMONG_NPCS).fill(bot=bot)
    return _of_share(f"trial:{bot}", name, _share(sum(wins), len(wins)), low, high)


def measure_targets(ruleset: Ruleset, games: int, seed: int) -> list[Measure]:
    """The whole table. Each seating plays `games` matches, on the same seeds."""
    facts = [match_facts(ruleset, derive_seed(seed, i)) for i in range(games)]
    measures = match_measures(facts, ruleset.story is not None)
    for trial in TRIALS:
        bot, rival, *_ = trial
        wins = [wins_trial(ruleset, bot, rival, seed, index) for index in range(games)]
        measures.append(trial_measure(trial, wins))
    return measures


def _share(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


def _of_share(
    key: str, name: Text, share: float | None, low: float | None, high: float | None
) -> Measure:
    return Measure(key, name, share or 0.0, low, high, measured=share is not None)
