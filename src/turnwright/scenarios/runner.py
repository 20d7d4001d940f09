"""Checks scenario files, then runs them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict

from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.packs.content import Content
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.games import GameLeftOut
from turnwright.packs.model import Whole
from turnwright.packs.text_files import file_error
from turnwright.packs.tidy import tidy
from turnwright.packs.yaml_files import read_yaml_leniently
from turnwright.scenarios.autochess import play as autochess
from turnwright.scenarios.autochess.models import AutochessScenario
from turnwright.scenarios.forest import play as forest
from turnwright.scenarios.forest.models import ForestScenario
from turnwright.scenarios.heading import FORMAT, ScenarioBase

Play = Callable[[], list[Text]]


@dataclass(frozen=True)
class _Game:
    model: type[ScenarioBase]
    prepare: Callable[[Document, Content], Play]


_GAMES = {
    "autochess": _Game(
        AutochessScenario, lambda file, built: autochess.prepare(file, built.autochess)
    ),
    "forest": _Game(ForestScenario, lambda file, built: forest.prepare(file, built.forest)),
}
FORMATS = {name: game.model for name, game in _GAMES.items()}

_NEWER = Text(
    "the scenario has format {theirs}, and this Turnwright reads format {ours}",
    "场景的格式版本是 {theirs}，当前的 Turnwright 只能读取版本 {ours}",
)
_UPGRADE = Text("Upgrade Turnwright", "请升级 Turnwright")


@dataclass(frozen=True)
class Outcome:
    title: str
    passed: bool
    failures: list[Text]


@dataclass(frozen=True)
class Scenario:
    """Checked, and ready to run."""

    title: str
    play: Play

    def run(self) -> Outcome:
        failures = self.play()
        return Outcome(self.title, not failures, failures)


class _Heading(ScenarioBase):
    model_config = ConfigDict(extra="ignore")


def run_files(paths: Iterable[Path], content: Content) -> list[Outcome]:
    """Each scenario's outcome, in order. If any file has a fault, nothing runs."""
    scenarios = []
    faults: list[Fault] = []
    for path in paths:
        try:
            documents = _read(Path(path))
        except ContentError as error:
            faults += error.faults
            continue
        for document in documents:
            try:
                scenarios.append(prepare(document, content))
            except ContentError as error:
                faults += error.faults
    if faults:
        raise ContentError(faults)
    return [scenario.run() for scenario in scenarios]


def prepare(document: Document, content: Content) -> Scenario:
    """Raises `ContentError` if the scenario has a fault."""
    _refuse_newer_format(document)
    document = _tidied(document)
    checker = Checker(document)
    heading = checker.parse(_Heading, document.data)
    play = None
    try:
        if game := _game_of(document):
            play = game.prepare(document, content)
    except InvalidSetup as error:
        checker.fault((), error.text)
    except GameLeftOut as error:
        checker.fault(("game",), error.text)
    checker.raise_if_faulty()
    assert heading is not None
    assert play is not None
    return Scenario(heading.title, play)


def _refuse_newer_format(written: Document) -> None:
    """Stops all checking: what looks like a fault may be right in the newer format."""
    document = tidy(written, _Heading)
    stated = document.data.get("format") if isinstance(document.data, dict) else None
    version = Checker(document).parse(Whole, stated)
    if version is not None and version > FORMAT:
        cause = _NEWER.fill(theirs=version, ours=FORMAT)
        raise ContentError([Fault(document.place(("format",)), ("format",), cause, _UPGRADE)])


def _tidied(document: Document) -> Document:
    game = _game_of(tidy(document, _Heading))
    return tidy(document, game.model if game else _Heading)


def _game_of(document: Document) -> _Game | None:
    """None is a fault, which the heading's check tells."""
    return _GAMES.get(str(document.data.get("game"))) if isinstance(document.data, dict) else None


def _read(path: Path) -> list[Document]:
    documents = read_yaml_leniently(path)
    if not documents:
        raise file_error(
            path,
            Text("the file has no scenario", "文件里没有场景"),
            Text("A scenario starts with `game` and `title`", "场景以 `game` 和 `title` 开头"),
        )
    return documents
