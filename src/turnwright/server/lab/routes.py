"""The lab page's routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.lab.build import INSTALL_COMPILED, core_in_use
from turnwright.lab.effort import content_from
from turnwright.lab.forest.contrast import SUBJECTS
from turnwright.lab.forest.knob import numbers
from turnwright.lab.report.links import linked_replay
from turnwright.lab.studies import baseline
from turnwright.lab.sweep_values import read_values, whole_numbers
from turnwright.packs.games import Game, known_game
from turnwright.play.errors import NotFound
from turnwright.records.replay.format import Replay
from turnwright.server.answers import job_answer
from turnwright.server.app_state import Live, LongWork, one_for_each_app
from turnwright.server.lab.jobs import LabJobs, LabOrder, LabStatus
from turnwright.server.lab.views import ReportView

_VALUES = Text("“Values to try”", "“要尝试的取值”")


class LabLink(BaseModel):
    code: str = Field(description="A finding's `link`.")


class WrittenValues(BaseModel):
    written: str = Field(description="As `--values` takes them, such as `2,4,6` or `1..6`.")
    whole: bool


class LabCore(BaseModel):
    core: str = Field(description="`compiled` or `python`.")
    install: str = Field(description="The command that installs the compiled one.")


class Choice(BaseModel):
    id: str
    name: Text


class TermChoice(Choice):
    value: int


class RecipeChoice(Choice):
    terms: list[TermChoice]
    pieces: list[Choice] = Field(description="Those that come with the recipe.")


class ForestChoices(BaseModel):
    rulesets: list[Choice]
    numbers: dict[str, float] = Field(description="What can be swept, by path.")
    figures: list[Choice] = Field(description="The rates that a sweep can plot.")


def finding_replay(code: str, known: list[dict[str, dict[str, Any]]]) -> Replay:
    return linked_replay(code, *map(content_from, known))


Jobs = Annotated[LabJobs, one_for_each_app(LabJobs)]
router = APIRouter(prefix="/lab")


@router.post("/job")
def start_job(live: Live, jobs: Jobs, order: LabOrder) -> LabStatus:
    """Starts a report on the server's content. A comparison is with what lies beneath."""
    jobs.start(order, live.current())
    return job_status(live, jobs)


@router.get("/job")
def job_status(live: Live, jobs: Jobs) -> LabStatus:
    """Tells how the latest job stands."""
    return jobs.status_given(live.current())


@router.delete("/job")
def cancel_job(live: Live, jobs: Jobs) -> LabStatus:
    """Cancels the running job, if there is one."""
    jobs.cancel()
    return job_status(live, jobs)


@router.get("/report", response_model=ReportView)
def last_report(jobs: Jobs) -> dict[str, Any]:
    """Gives the last finished report."""
    if jobs.last is None:
        raise NotFound
    return jobs.last.report


@router.post("/values")
def sweep_values(values: WrittenValues) -> list[float]:
    """Spells out the values for a sweep."""
    numbers = read_values(values.written, _VALUES)
    return [*whole_numbers(numbers, _VALUES)] if values.whole else numbers


@router.get("/core")
async def core() -> LabCore:
    """Tells which build of the rules plays the lab's games."""
    return LabCore(core=core_in_use(), install=INSTALL_COMPILED)


@router.get("/recipes")
def sweepable_recipes(live: Live) -> list[RecipeChoice]:
    """Lists the recipes that have a term to sweep."""
    content = live.current()
    if "autochess" not in content.games:
        return []
    catalog = content.autochess
    return [
        RecipeChoice(
            id=recipe.id,
            name=recipe.look.name,
            terms=[
                TermChoice(id=term, name=catalog.terms[term], value=value)
                for term, value in zip(recipe.terms, recipe.values, strict=True)
            ],
            pieces=[
                Choice(id=piece.id, name=piece.look.name)
                for piece in catalog.recruits()
                if any(entry.recipe is recipe for entry in piece.actives + piece.passives)
            ],
        )
        for recipe in catalog.recipes.values()
        if recipe.terms
    ]


@router.get("/forest")
def forest_choices(live: Live) -> ForestChoices:
    """Lists what a job on DarkForest can name."""
    content = live.current()
    if "forest" not in content.games:
        return ForestChoices(rulesets=[], numbers={}, figures=[])
    rates = {key: subject for key, subject in SUBJECTS.items() if subject.percent}
    return ForestChoices(
        rulesets=[Choice(id=key, name=r.name) for key, r in content.forest.rulesets.items()],
        numbers=numbers(content.data["forest"]),
        figures=[Choice(id=key, name=subject.name) for key, subject in rates.items()],
    )


@router.get("/changed")
def changed_games(live: Live) -> list[Game]:
    """Lists the games whose content differs from what lies beneath, where that has them."""
    ours = live.current()
    before = baseline(ours)
    both = [game for game in ours.games if game in before.games]
    return [known_game(game) for game in both if ours.data[game] != before.data[game]]


@router.post("/replays", response_model=Replay)
def replay_of_finding(live: Live, jobs: Jobs, elsewhere: LongWork, link: LabLink) -> Response:
    """Plays the game that a finding links to, and gives it as a replay file."""
    known = [live.current(), *([jobs.last.content] if jobs.last else [])]
    return job_answer(elsewhere, finding_replay, link.code, [each.data for each in known])
