"""Plain data that remembers where it was written, and the checking of it."""

from dataclasses import dataclass, field
from typing import Any, TypeVar, overload

from pydantic import BaseModel, TypeAdapter, ValidationError

from turnwright.core.text import Text
from turnwright.packs.explain import explain
from turnwright.packs.faults import ContentError, Fault, KeyPath, Place
from turnwright.packs.model import AllowedKeys, allowed_keys
from turnwright.packs.remembering import Memory, fingerprint

T = TypeVar("T")

# By identity, as an annotated type may not be hashable. Keeping the type keeps its id unique.
_adapters: dict[int, tuple[object, TypeAdapter[Any]]] = {}
_sound_models: Memory[Any] = Memory()


@dataclass(slots=True)
class Origin:
    """Where a value was written, and where each of its parts was."""

    place: Place
    parts: "dict[str | int, Origin]" = field(default_factory=dict)
    inherited: bool = False  # Came by `<<`, and so gives way to the mapping's own keys.

    def leaves_out(self, key: str | int) -> bool:
        """Whether it is a shorthand: a list without its key, or a list's only member."""
        is_list = 0 in self.parts
        return isinstance(key, str) if is_list else key == 0


@dataclass(frozen=True)
class Document:
    """`data` is dicts with string keys, lists, strings, numbers, booleans and None.

    `faults` tells of what could not be read, and so is missing from `data`.
    """

    data: Any
    origin: Origin = field(default_factory=lambda: Origin(Place("<data>")))
    faults: tuple[Fault, ...] = ()

    def place(self, path: KeyPath = ()) -> Place:
        """Where `path` was written or, failing that, the nearest thing around it."""
        origin = self.origin
        for key in path:
            part = origin.parts.get(key) or origin.parts.get(str(key))
            if part is not None:
                origin = part
            elif not origin.leaves_out(key):
                break
        return origin.place


class Checker:
    """Gathers a document's faults, so that one run reports them all."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.faults: list[Fault] = []

    def fault(self, path: KeyPath, cause: Text, fix: Text | None = None) -> None:
        self.faults.append(Fault(self.document.place(path), path, cause, fix))

    @overload
    def parse(self, kind: type[T], data: object, path: KeyPath = ()) -> T | None: ...
    @overload
    def parse(self, kind: TypeAdapter[T], data: object, path: KeyPath = ()) -> T | None: ...
    @overload
    def parse(self, kind: object, data: object, path: KeyPath = ()) -> Any: ...
    def parse(self, kind: object, data: object, path: KeyPath = ()) -> Any:
        """`data`, found at `path`, as a `kind`; or None, with the reasons added to `faults`."""
        allowed: AllowedKeys = {}
        token = allowed_keys.set(allowed)
        try:
            return _adapter(kind).validate_python(data)
        except ValidationError as error:
            for problem in explain(error, data, allowed):
                self.fault((*path, *problem.at), problem.cause, problem.fix)
            return None
        finally:
            allowed_keys.reset(token)

    def parse_entry(self, kind: type[T], data: object, path: KeyPath) -> T | None:
        """As `parse`, but the same sound data gives the same model, which is not to be changed."""
        written: tuple[object, object] = kind, fingerprint(data)
        model: T | None = _sound_models.get(written)
        if model is None and (model := self.parse(kind, data, path)) is not None:
            _sound_models.keep(written, model)
        return model

    def raise_if_faulty(self) -> None:
        if self.faults or self.document.faults:
            raise ContentError([*self.document.faults, *self.faults])


def _adapter(kind: Any) -> TypeAdapter[Any]:
    if isinstance(kind, TypeAdapter):
        return kind
    if id(kind) not in _adapters:
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            kind.model_rebuild()  # Or else the adapter makes a schema that nothing else can use.
        _adapters[id(kind)] = (kind, TypeAdapter(kind))
    return _adapters[id(kind)][1]


def sound_entries(entries: dict[str, T | None]) -> dict[str, T]:
    """A faulty entry stands as None until now, so that naming it is not a second fault."""
    return {key: entry for key, entry in entries.items() if entry is not None}
