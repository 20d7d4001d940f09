"""Whether each piece's best order depends on the opponent."""

from zlib import crc32

from turnwright.core.rng import derive_seed
from turnwright.lab.autochess import orders_trials as trials
from turnwright.lab.autochess.orders_study import Study
from turnwright.lab.autochess.orders_trials import Bench
from turnwright.lab.autochess.sampling import tier_pools
from turnwright.lab.effort import Effort
from turnwright.lab.seeds import fresh_seed, spans
from turnwright.lab.stats import Difference, benjamini_hochberg
from turnwright.packs.content import Content

# With fewer, each own team meets too few to tell them apart.
FEWEST_OPPONENTS = 10
# A piece that may gain from choosing is judged afresh, on this many times the opponents.
SECOND_LOOK = 4
_HOPEFUL_P = 0.6
_STREAM = 202
_CHUNK = 25


def study_orders(content: Content, effort: Effort, opponents: int) -> dict[str, Study]:
    """By piece, each against so many `opponents`. A piece that is alone in its tier has none."""
    if opponents < FEWEST_OPPONENTS:
        return {}
    seed = fresh_seed(effort.seed, _STREAM)
    benches = [
        Bench(piece, pool.pieces, derive_seed(seed, crc32(piece.encode())))
        for pool in tier_pools(content.autochess).values()
        for piece in pool.pieces
    ]
    useful = effort.map(trials.useful_orders, content, [(bench, opponents) for bench in benches])
    studies = {b.piece: Study(b, orders) for b, orders in zip(benches, useful, strict=True)}
    tried = [study for study in studies.values() if len(study.orders) > 1]
    _play(content, effort, tried, opponents)
    hopeful = [study for study in tried if _is_hopeful(study.choosing_gain())]
    for study in hopeful:
        study.bench = study.bench._replace(skipped=2 * opponents)  # past the screening's too
    _play(content, effort, hopeful, SECOND_LOOK * opponents)
    for study, holds in zip(hopeful, _confirmed([s.choosing_gain() for s in hopeful]), strict=True):
        study.depends = holds
    for study, holds in zip(tried, _confirmed([s.fixed_gain() for s in tried]), strict=True):
        study.shipped_is_beaten = holds
    return studies


def _play(content: Content, effort: Effort, studies: list[Study], opponents: int) -> None:
    """Earlier outcomes are dropped: those that earned a second look would flatter it."""
    chunks = [(s.bench, s.orders, span) for s in studies for span in spans(opponents, _CHUNK)]
    found = iter(effort.map(trials.try_orders, content, chunks))
    for study in studies:
        study.outcomes = [one for _ in spans(opponents, _CHUNK) for one in next(found)]


def _is_hopeful(gain: Difference) -> bool:
    return gain.change > 0 and gain.p < _HOPEFUL_P


def _confirmed(gains: list[Difference]) -> list[bool]:
    return benjamini_hochberg([gain.p if gain.change > 0 else 1.0 for gain in gains])
