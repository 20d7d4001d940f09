"""Measures DarkForest: the facts of each bot match, and the design targets over many."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from turnwright.core.events import Event
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.forest.bots.driver import bot_names, play_bots, play_one, seat_npcs
from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.match import STORY, Match, start_match
from turnwright.forest.rules.ruleset import Ruleset

EARLY_ROUND = 5
# Bags are read at one fixed time, or every item would seem to win: survivors collect them.
STOCKTAKE_ROUND = 10
LOADOUT_SLOTS = ("weapon", "body")
ONE_NOTE_BOTS = ("always_flee", "always_hide", "always_attack", "loot_and_stall")
# A bot in one seat, the bot in the others (None for the ruleset's own), and its target in percent.
TRIALS: tuple[tuple[str, str | None, float | None, float | None], ...] = (
    *((bot, None, None, 25) for bot in ONE_NOTE_BOTS),
    ("hunter", "npc", 30, None),
)
_SIGNS = (
    events.Heard,
    events.ClueFound,
    events.EventAnnounced,
    events.EventBegan,
    events.RoomsDoomed,
    events.SealOpened,
    events.VigilBegan,
)

Loadout = tuple[str, ...]  # an item for each of LOADOUT_SLOTS, or an empty id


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
    bags: tuple[tuple[int, tuple[str, ...]], ...] = ()  # seat and items, of those at the stocktake
    kills: tuple[tuple[Loadout, Loadout], ...] = ()  # the killer's and the victim's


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
    worn = [{slot: item.id for slot, item in c.equipment.items()} for c in world.characters]
    bots = seat_npcs(match, seed)
    while match.notices.round <= STOCKTAKE_ROUND and play_one(match, bots):
        pass
    bags = () if match.over else _bags(world.characters[:humans])
    play_bots(match, bots)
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
        bags=bags,
        kills=tuple(_kills(match, worn)),
    )


def _bags(humans: list[Character]) -> tuple[tuple[int, tuple[str, ...]], ...]:
    return tuple((human.id, tuple(human.bag.counts())) for human in humans if human.alive)


def _kills(match: Match, worn: list[dict[str, str]]) -> Iterator[tuple[Loadout, Loadout]]:
    """`worn` begins as each character's first equipment, and follows the match."""
    items = match.world.ruleset.items

    def loadout(who: int) -> Loadout:
        return tuple(worn[who].get(slot, "") for slot in LOADOUT_SLOTS)

    for event in match.events:
        if isinstance(event, events.Equipped):
            worn[event.who][items[event.item].slot] = event.item
        elif isinstance(event, events.Unequipped):
            worn[event.who].pop(items[event.item].slot, None)
        elif isinstance(event, events.Died) and event.cause == "strike" and event.by is not None:
            yield loadout(event.by), loadout(event.who)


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


def trial_name(bot: str, rival: str | None) -> Text:
    if rival is None:
        return Text("Wins of {bot} in one seat", "{bot} 占一个座位时的胜率").fill(bot=bot)
    return Text("Wins of {bot} among NPCs", "{bot} 对阵 NPC 的胜率").fill(bot=bot)


def measure_targets(ruleset: Ruleset, games: int, seed: int) -> list[Measure]:
    """The whole table. Each seating plays `games` matches, on the same seeds."""
    measures = match_measures([match_facts(ruleset, derive_seed(seed, i)) for i in range(games)])
    for bot, rival, low, high in TRIALS:
        wins = sum(wins_trial(ruleset, bot, rival, seed, index) for index in range(games))
        measures.append(Measure(trial_name(bot, rival), _share(wins, games), low, high))
    return measures


def _share(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
