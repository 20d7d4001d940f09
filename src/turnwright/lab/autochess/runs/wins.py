"""How often the blind bot and the best one win, and what each kind of decision is worth."""

from turnwright.autochess.bots.tactician import DECISIONS
from turnwright.core.text import Text
from turnwright.lab.autochess.runs.arms import BEST, BLIND, Arm, Plan, Playbook
from turnwright.lab.autochess.runs.effects import effect, last_battle, turned
from turnwright.lab.autochess.runs.part import (
    RUN_WINS,
    RUNS,
    Part,
    bars,
    plain_rate,
    points_cell,
    rate_cell,
    share,
)
from turnwright.lab.autochess.runs.targets import against_target
from turnwright.lab.report.parts import Finding, Section, Table

BLIND_ARMS = (Arm(BLIND, "normal"), Arm(BLIND, "easy"))
BEST_ON_NORMAL, BEST_ON_HARD = Arm(BEST, "normal"), Arm(BEST, "hard")

_WITHOUT = {
    "cards": Text("no cards", "不用卡牌"),
    "order": Text("no reordering", "不调顺序"),
    "placing": Text("no placing", "不调站位"),
    "synergy": Text("no regard for families and traits", "不顾系列和羁绊"),
}
_WINS_NOTE = Text(
    "blind buys by tier, merges, puts the toughest in front and takes the first relic. It never "
    "buys a card or moves an entry. tactician weighs pieces, cards, traits, cells and order by "
    "practice battles.",
    "blind 只按阶购买、合成、把最耐打的放在前排、拿第一件遗物，从不买卡牌，也不调整顺序。"
    "tactician 通过练习战来权衡棋子、卡牌、羁绊、站位和顺序。",
)
_DECISIONS_NOTE = Text(
    "tactician plays {runs:,} {run|runs} on hard, and the same seeds again with one kind of "
    "decision switched off. A loss is in points, with its 95% interval. Fights show a small loss "
    "sooner than runs do. A replay is the last battle of a run that was lost only for that.",
    "tactician 在困难难度打 {runs:,} 局，再用相同的种子、每次关掉一类决策重打。"
    "损失以百分点计，附 95% 区间。较小的损失在单场战斗上比在整局上更容易看出。"
    "回放是因此才输掉的一局的最后一战。",
)
_LOSS = Text(
    "With {without}, the points lost are {runs} in runs and {fights} in fights.",
    "{without}时，整局胜率损失 {runs} 个百分点，单场胜率损失 {fights} 个百分点。",
)
_RUNS_LOST = Text("Loss in runs won", "整局胜率的损失")
_FIGHTS_LOST = Text("Loss in fights won", "单场胜率的损失")


def bot_wins(book: Playbook, plan: Plan) -> Part:
    """`plan` has any of `BLIND_ARMS`, `BEST_ON_NORMAL` and `BEST_ON_HARD`."""
    played = book.play(plan)
    rates = {arm: share([run.won for run in runs]) for arm, runs in played.items()}
    measures = {arm: against_target(f"wins:{arm.bot}:{arm.difficulty}", rates[arm]) for arm in plan}
    section = Section(
        "bots",
        Text("Runs won by bots", "机器人的整局胜率"),
        _WINS_NOTE,
        bars([(measures[arm].name, rates[arm]) for arm in plan], RUN_WINS, None),
        Table(
            [Text("Measure", "指标"), RUNS, RUN_WINS],
            [[measures[arm].name, len(played[arm]), rate_cell(rates[arm])] for arm in plan],
        ),
    )
    data = [
        {"bot": arm.bot, "difficulty": arm.difficulty, "runs": len(runs)} | plain_rate(rates[arm])
        for arm, runs in played.items()
    ]
    examples = {
        m.id: last_battle(played[arm], won=m.high is not None and m.value > m.high)
        for arm, m in measures.items()
    }
    return Part([section], {"bots": data}, list(measures.values()), examples)


def decision_plan(runs: int) -> Plan:
    return {BEST_ON_HARD._replace(without=without): runs for without in ("", *DECISIONS)}


def decisions(book: Playbook, runs: int) -> Part:
    played = book.play(decision_plan(runs))
    whole = played[BEST_ON_HARD]
    lacking = {key: played[BEST_ON_HARD._replace(without=key)] for key in DECISIONS}
    losses = {key: effect(lacking[key], whole) for key in DECISIONS}
    cells = {
        key: (points_cell(loss.runs), points_cell(loss.fights)) for key, loss in losses.items()
    }
    section = Section(
        "decisions",
        Text("What each decision is worth", "每类决策的价值"),
        _DECISIONS_NOTE.fill(runs=len(whole)),
        bars([(_WITHOUT[key], losses[key].runs) for key in DECISIONS], _RUNS_LOST, 0),
        Table(
            [Text("Switched off", "关掉的决策"), _RUNS_LOST, _FIGHTS_LOST],
            [[_WITHOUT[key], *cells[key]] for key in DECISIONS],
        ),
        [
            Finding(
                _LOSS.fill(without=_WITHOUT[key], runs=cells[key][0], fights=cells[key][1]),
                turned(whole, lacking[key], won=False),
            )
            for key in DECISIONS
            if whole
        ],
    )
    data = [{"id": key, **loss.plain()} for key, loss in losses.items()]
    measures = [against_target("loss", losses[key].runs, key, _WITHOUT[key]) for key in DECISIONS]
    examples = {f"loss:{key}": last_battle(lacking[key], won=True) for key in DECISIONS}
    return Part([section], {"decisions": data}, measures, examples)
