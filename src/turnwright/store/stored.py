"""How a save is read and judged, whether SQLite or a browser keeps its parts."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Final, TypeVar

from pydantic import BaseModel, Field, ValidationError

from turnwright.packs.faults import ContentError
from turnwright.store import errors
from turnwright.store.shapes import Checkpoint, Journal, Kind, Saved, SaveInfo, State
from turnwright.store.summaries import MatchSummary, RunSummary, company_of

FORMAT_VERSION: Final = 2

Game = TypeVar("Game")


class Heading(BaseModel):
    updated: float = Field(allow_inf_nan=False)
    over: bool
    summary: MatchSummary | RunSummary

    @property
    def kind(self) -> Kind:
        return "run" if isinstance(self.summary, RunSummary) else "forest"


class StoredSave(ABC):
    """`name` is what messages call it."""

    name: str

    @abstractmethod
    def parts(self) -> Sequence[bytes]:
        """As JSON, past their checksums: the heading, the state, the content and each commit."""

    def heading(self) -> dict[str, Any]:
        """`updated`, `over` and `summary`."""
        with self.blamed():
            return parsed(self.parts()[0])

    def load(self) -> Saved:
        with self.blamed():
            _, state, content, *commits = map(parsed, self.parts())
            journal: Journal = {}
            for appended in commits:
                for name, entries in appended.items():
                    errors.require(isinstance(entries, list))
                    journal.setdefault(name, []).extend(entries)
            return Saved(len(commits), content, state, journal)

    def resume(self, build: Callable[[dict[str, Any], State, Journal], Game]) -> tuple[Saved, Game]:
        """The checksums have passed by the time `build` runs, so its failing is no damage."""
        saved, name = self.load(), self.name
        with self.blamed():
            try:
                return saved, build(saved.content, saved.state, saved.journal)
            except errors.Finding:
                raise
            except ContentError as error:
                raise errors.SaveContentRefused(file=name, fault=error.faults[0].text()) from error
            except Exception as error:
                raise errors.SaveNotResumed(file=name, cause=type(error).__name__) from error

    def checked_heading(self) -> Heading:
        try:
            heading = Heading.model_validate(self.heading())
        except ValidationError as error:
            raise errors.DamagedSave(file=self.name) from error
        if isinstance(heading.summary, MatchSummary) and not heading.summary.seats:
            # What is wrong with such a state is told when the match is opened.
            with suppress(LookupError, TypeError, ValidationError):
                company = company_of(self.load().state)
                heading.summary = MatchSummary.model_validate(dict(heading.summary) | company)
        return heading

    def info(self, kind: Kind, save_id: str, modified: float) -> SaveInfo:
        """Its line in a list. `modified` stands in for the time of one that cannot be read."""
        try:
            heading = self.checked_heading()
            if heading.kind != kind:
                raise errors.OtherGame(file=self.name)
        except errors.UnknownSave:
            raise
        except errors.SaveError as error:
            return SaveInfo(save_id, kind, modified, False, {}, error.text)
        return SaveInfo(save_id, kind, heading.updated, heading.over, dict(heading.summary), None)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns a check's finding into an error that names this save."""
        try:
            yield
        except errors.Finding as finding:
            raise finding.reported_as(file=self.name) from finding


def heading_for(checkpoint: Checkpoint) -> dict[str, Any]:
    return {"updated": time.time(), "over": checkpoint.over, "summary": checkpoint.summary}


def check_version(found: object, name: str) -> None:
    if not isinstance(found, int) or found < 1:
        raise errors.Damage
    if found > FORMAT_VERSION:
        raise errors.NewerSave(file=name, found=found, known=FORMAT_VERSION)


def parsed(text: bytes) -> dict[str, Any]:
    try:
        data: dict[str, Any] = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise errors.Damage from error
    errors.require(isinstance(data, dict))
    return data
