"""What a route's handler works with."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from turnwright.packs.content import Content
from turnwright.play.elsewhere import Elsewhere, Given, Made, as_json
from turnwright.play.games import SavedGames
from turnwright.play.messages import Answer
from turnwright.play.storage import Storage
from turnwright.store import Journal, State

# A game is imported when it is first played.
if TYPE_CHECKING:
    from turnwright.autochess.battle.catalog import Catalog
    from turnwright.autochess.lesson import Lesson
    from turnwright.play.autochess.run_table import RunTable
    from turnwright.play.forest.table import Table


class Host:
    def __init__(
        self, content: Callable[[], Content], storage: Storage, elsewhere: Elsewhere
    ) -> None:
        self.content = content
        self.storage = storage
        self.elsewhere = elsewhere
        self.tables: SavedGames[Table] = SavedGames(
            storage, "forest", lambda table: table.source_data, _restore_match
        )
        self.runs: SavedGames[RunTable] = SavedGames(
            storage, "run", lambda table: table.content_data, _restore_run
        )
        self.found_lesson: tuple[Catalog, Lesson | None] | None = None

    def answer_by(
        self, job: Callable[Given, Made], /, *args: Given.args, **kwargs: Given.kwargs
    ) -> Answer[Made]:
        """The job's result is encoded where it runs."""
        return Answer(self.elsewhere(as_json, job, *args, **kwargs))


def _restore_match(data: dict[str, Any], state: State, journal: Journal) -> "Table":
    from turnwright.play.forest.table import Table

    return Table.restore(data, state, journal)


def _restore_run(data: dict[str, Any], state: State, journal: Journal) -> "RunTable":
    from turnwright.play.autochess.run_table import RunTable

    return RunTable.restore(data, state, journal)
