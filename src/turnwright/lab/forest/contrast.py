"""What is compared between two packs in DarkForest."""

from turnwright.core.text import Text
from turnwright.forest.rules.match import STORY
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.effort import Effort
from turnwright.lab.forest.facts import STOCKTAKE_ROUND, MatchFacts
from turnwright.lab.forest.measures import EARLY_ROUND, NAMES
from turnwright.lab.forest.survey import CAUSES, shares, survey
from turnwright.lab.report.parts import Finding, MatchRef, PackSide
from turnwright.lab.shifts import Subject, Tally, Trial
from turnwright.packs.content import Content

DEFAULT_GAMES = 500

_WINS = Text("{name}, win rate", "{name}的胜率")
_DEATHS = Text("Share of deaths: {cause}", "死因占比：{cause}")
SUBJECTS = {
    "rounds": Subject(Text("Mean rounds", "平均回合数"), percent=False),
    "encounters": Subject(Text("Encounters in a match", "每局遭遇次数"), percent=False),
    **{key: Subject(NAMES[key]) for key in ("drawn", "lethal", "story", "early", "signs")},
    **{f"death:{key}": Subject(_DEATHS.fill(cause=name)) for key, name in CAUSES.items()},
}
_HELD = Text(
    "{how}: {name}. Its holders won {wins} of {seats} {time|times}.",
    "{how}：{name}。持有者共 {seats} 人次，获胜 {wins} 次。",
)
_NEVER_HELD = Text(
    "{how}: {name}. Nobody held it after round {round}. Is it in a pool or in the loot?",
    "{how}：{name}。第 {round} 回合结束时没有人持有它。它在卡池或地图的物资里吗？",
)


def forest_trial(
    before: Content, after: Content, effort: Effort, later: Effort, ruleset: str
) -> Trial:
    games, subjects = effort.games or DEFAULT_GAMES, dict(SUBJECTS)
    rules = {"before": before.forest.rulesets[ruleset], "after": after.forest.rulesets[ruleset]}
    facts = {
        "before": survey(before, effort, games, ruleset),
        "after": survey(after, later, games, ruleset),
    }
    tallies = {pack: [tally_of(rules[pack], m, subjects) for m in facts[pack]] for pack in rules}

    def replay(place: int, pack: PackSide) -> MatchRef:
        return MatchRef(rules[pack].id, facts[pack][place].seed, pack=pack)

    def only_in(pack: PackSide, other: PackSide, how: Text) -> dict[str, Finding]:
        found = {}
        for item in sorted(rules[pack].items.keys() - rules[other].items.keys()):
            held = [tally.get(f"item:{item}", (0, 0)) for tally in tallies[pack]]
            wins, seats = map(sum, zip(*held, strict=True))
            name = rules[pack].items[item].name
            said = _HELD if seats else _NEVER_HELD
            text = said.fill(how=how, name=name, wins=wins, seats=seats, round=STOCKTAKE_ROUND)
            found[f"item:{item}"] = Finding(text, replay(held.index(max(held)), pack))
        return found

    added = only_in("after", "before", Text("Added", "新增"))
    removed = only_in("before", "after", Text("Removed", "移除"))
    novelties = [*added.values(), *removed.values()]
    data = {"added": list(added), "removed": list(removed)}
    return Trial(subjects, tallies["before"], tallies["after"], replay, novelties, data)


def tally_of(ruleset: Ruleset, match: MatchFacts, subjects: dict[str, Subject]) -> Tally:
    """Adds to `subjects` each bot, spawn and item that it meets."""
    causes = [death.cause for death in match.deaths]
    tally: Tally = {
        "rounds": (match.rounds, 1),
        "encounters": (match.encounters, 1),
        "drawn": (match.winner is None, 1),
        "lethal": (match.lethal_encounters, match.encounters),
        "story": (match.outcome == STORY, match.winner is not None and bool(ruleset.story)),
        "early": (sum(death.round <= EARLY_ROUND for death in match.deaths), len(match.bots)),
        "signs": (match.turns_with_a_sign, match.turns),
        **{f"death:{cause}": (causes.count(cause), len(causes)) for cause in CAUSES},
    }
    for share in shares(ruleset, match):
        key = f"{share.group}:{share.id}"
        tally[key] = (share.won, share.seats)
        # All start with it, so its holders' rate would tell only how many are still alive.
        is_common = share.group == "item" and share.id in ruleset.human.bag
        if key not in subjects and not is_common:
            subjects[key] = Subject(_WINS.fill(name=share.name))
    return tally
