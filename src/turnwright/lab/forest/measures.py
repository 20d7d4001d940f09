"""Measures DarkForest: the facts of each bot match, and the design targets over many."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from turnwright.core.events import Event
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.forest.bots.driver import bot_names, play_bots, seat_npcs
from turnwright.forest.rules import events
from turnwright.forest.rules.match import STORY, start_match
from turnwright.forest.rules.ruleset import Ruleset

EARLY_ROUND = 5
ONE_NOTE_BOTS = ("always_flee", "always_hide", "always_attack", "loot_and_stall")
_SIGNS = (
    events.Heard,
    events.ClueFound,
    events.EventAnnounced,
    events.EventBegan,
    events.RoomsDoomed,
    events.SealOpened,
    events.VigilBegan,
)


@dataclass(frozen=True)
class Death:
    seat: int
    cause: str
    round: int
    room: int


@dataclass(frozen=True)
class MatchFacts:
    """Plain values, so that they can cross between processes. Deaths and turns are humans'."""

    seed: int
    bots: tuple[str, ...]  # by human seat
    spawns: tuple[int, ...]
    outcome: str
    winner: int | None
    rounds: int
    deaths: tuple[Death, ...]
    encounters: int
    lethal_encounters: int
    turns: int
    turns_with_a_sign: int


@dataclass(frozen=True)
class Measure:
    """A figure and its target. Shares are in percent."""

    name: Text
    value: float
    low: float | None = None
    high: float | None = None

    @property
    def met(self) -> bool:
        if self.low is not None and self.high is not None:
            return self.low <= self.value <= self.high
        above = self.low is None or self.value > self.low
        return above and (self.high is None or self.value < self.high)


def match_facts(ruleset: Ruleset, seed: int) -> MatchFacts:
    """Plays the match that `simulate` plays with this seed."""
    match, humans = start_match(ruleset, seed), ruleset.match.humans
    world, names = match.world, bot_names(match)
    spawns = tuple(character.room for character in world.characters[:humans])
    play_bots(match, seat_npcs(match, seed))
    endings = [e.outcome for e in match.events if isinstance(e, events.EncounterEnded)]
    signs = [sign for known in world.knowledge[:humans] for sign in _signs_by_turn(known.events)]
    return MatchFacts(
        seed=seed,
        bots=tuple(names[seat] for seat in range(humans)),
        spawns=spawns,
        outcome=str(match.notices.outcome),
        winner=match.notices.winner,
        rounds=match.notices.round,
        deaths=tuple(
            Death(d.who, d.cause, d.round, d.room) for d in world.deaths if d.who < humans
        ),
        encounters=len(endings),
        lethal_encounters=endings.count("killed"),
        turns=len(signs),
        turns_with_a_sign=sum(signs),
    )


def _signs_by_turn(witnessed: Iterable[Event]) -> list[bool]:
    """For each of a seat's turns: whether a sign reached it between then and its next turn."""
    turns: list[bool] = []
    for event in witnessed:
        if isinstance(event, events.TurnBegan):
            turns.append(False)
        elif isinstance(event, events.Dropped):
            break  # the dead still hear announcements
        elif turns and isinstance(event, _SIGNS):
            turns[-1] = True
    return turns


def match_measures(facts: Sequence[MatchFacts]) -> list[Measure]:
    deaths = [death for match in facts for death in match.deaths]
    causes = Counter(death.cause for death in deaths)
    won = sum(match.winner is not None for match in facts)
    lethal = _share(sum(m.lethal_encounters for m in facts), sum(m.encounters for m in facts))
    story = _share(sum(match.outcome == STORY for match in facts), won)
    early = _share(sum(d.round <= EARLY_ROUND for d in deaths), sum(len(m.bots) for m in facts))
    signs = _share(sum(m.turns_with_a_sign for m in facts), sum(m.turns for m in facts))
    closing = _share(causes["closing"], len(deaths))
    return [
        Measure(Text("Median rounds", "回合数中位数"), median(m.rounds for m in facts), 25, 40),
        Measure(Text("Drawn", "平局"), _share(len(facts) - won, len(facts)), high=2),
        Measure(Text("Encounters that kill", "致死的遭遇"), lethal, 25, 40),
        Measure(Text("Wins by story", "剧情胜利"), story, 15, 35),
        Measure(Text("Deaths by the closing map", "死于地图收缩"), closing, high=10),
        Measure(Text("Players dead by round 5", "前 5 回合出局的玩家"), early, high=10),
        Measure(
            Text("Turns with a hint, a clue or an event", "有动静、线索或事件的回合"), signs, 50
        ),
    ]


def win_rate(ruleset: Ruleset, bot: str, rival: str | None, games: int, seed: int) -> float:
    """In percent, for `bot` in each seat by turns. The rest are `rival`, or the ruleset's bots."""
    humans, wins = ruleset.match.humans, 0
    rivals = {} if rival is None else dict.fromkeys(range(humans), rival)
    for index in range(games):
        seat, game_seed = index % humans, derive_seed(seed, index)
        match = start_match(ruleset, game_seed, recording=False)
        play_bots(match, seat_npcs(match, game_seed, {**rivals, seat: bot}))
        wins += match.notices.winner == seat
    return _share(wins, games)


def measure_targets(ruleset: Ruleset, games: int, seed: int) -> list[Measure]:
    """The whole table. Each seating plays `games` matches, on the same seeds."""
    facts = [match_facts(ruleset, derive_seed(seed, index)) for index in range(games)]
    wins = Text("Wins of {bot} in one seat", "{bot} 占一个座位时的胜率")
    stronger = Text("Wins of hunter among NPCs", "hunter 对阵 NPC 的胜率")
    return [
        *match_measures(facts),
        *(
            Measure(wins.fill(bot=bot), win_rate(ruleset, bot, None, games, seed), high=25)
            for bot in ONE_NOTE_BOTS
        ),
        Measure(stronger, win_rate(ruleset, "hunter", "npc", games, seed), low=30),
    ]


def _share(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
