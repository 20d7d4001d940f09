"""The fields of a seat's view that never change, which are most of it."""

from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.shapes.primer import primer_of
from turnwright.play.forest.views import SeatView
from turnwright.play.parts import Held, Part, json_object


class ShownLegend:
    def __init__(self, ruleset: Ruleset) -> None:
        self.fields = {**vars(legend_of(ruleset)), "primer": primer_of(ruleset)}
        self._parts: dict[str, Part] = {}

    def encode(self, view: SeatView, held: Held) -> bytes:
        """`view` has these fields, which are encoded only the first time."""
        self._parts = self._parts or {name: _part(view, name) for name in self.fields}
        rest = view.model_dump_json(by_alias=True, exclude=set(self._parts)).encode()
        return json_object(rest, **{name: part.sent_to(held) for name, part in self._parts.items()})


def _part(view: SeatView, name: str) -> Part:
    alone = view.model_dump_json(by_alias=True, include={name}).encode()
    # An icon's picture may depend on both.
    return Part(alone.partition(b":")[2][:-1], f"{view.ruleset} {name}")
