"""Respells a file's keys, ids, choices and numbers as a clean file has them.

The models say which text is which, so that names, prose and map symbols stay as written. This comes
before a pack is laid over, so `Dagger` changes `dagger`. What cannot be respelt is left as it is,
for the checks to quote.
"""

import re
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BeforeValidator

from turnwright.packs.document import Document, Origin
from turnwright.packs.faults import Fault, KeyPath, plain_form
from turnwright.packs.keys import keys_of
from turnwright.packs.model import Id, Invalid, Model, Name, WrittenAs, is_id, read_whole
from turnwright.packs.overrides import REMOVE
from turnwright.packs.sections import ECONOMY, section_models
from turnwright.packs.yaml_tree import repeated

_DECIMAL = re.compile(r"[0-9]{0,20}\.?[0-9]{1,20}")
_TRUTHS = {"true": True, "false": False}


def tidy(document: Document, kind: object, entry_keys: dict[str, Any] | None = None) -> Document:
    """`document`, read as a `kind`. Each of its top entries may also have `entry_keys`."""
    tidier = _Tidier(entry_keys or {})
    data, origin = tidier.value(kind, document.data, document.origin, ())
    return Document(data, origin, (*document.faults, *tidier.faults))


def tidy_section(document: Document, game: str, section: str) -> Document:
    model: Any = section_models(game)[section]
    return tidy(document, model if section == ECONOMY else dict[Id, model], {REMOVE: bool})


class _Removal(Model):
    remove: bool


def _spells_removal(data: Any) -> bool:
    """It may stand for a value of any kind."""
    if not isinstance(data, dict) or len(data) != 1:
        return False
    [(key, value)] = data.items()
    return plain_form(key) == REMOVE and _scalar(bool, value) is True


class _Tidier:
    def __init__(self, entry_keys: dict[str, Any]) -> None:
        self._entry_keys = entry_keys
        self.faults: list[Fault] = []

    def value(self, kind: Any, data: Any, origin: Origin, path: KeyPath) -> tuple[Any, Origin]:
        if isinstance(data, int) or (isinstance(data, str) and is_id(data) and data not in _TRUTHS):
            return data, origin  # Most values are clean, whatever their kind.
        kind = _Removal if self._entry_keys and _spells_removal(data) else _bare(kind)
        if isinstance(data, list) and _is_model(kind):
            kind = _short_list(kind)
        shape = get_origin(kind)
        if shape in (list, tuple):
            if not isinstance(data, list):  # Some lists may be written as their one entry.
                return self.value(get_args(kind)[0], data, origin, path)
            items, place = [], Origin(origin.place)
            for index, written in enumerate(data):
                part = origin.parts.get(index) or Origin(origin.place)
                item, place.parts[index] = self.value(
                    get_args(kind)[0], written, part, (*path, index)
                )
                items.append(item)
            return items, place
        if isinstance(data, dict) and (shape is dict or _is_model(kind)):
            return self._mapping(kind, data, origin, path)
        return _scalar(kind, data), origin

    def _mapping(
        self, kind: Any, data: dict[str, Any], origin: Origin, path: KeyPath
    ) -> tuple[dict[str, Any], Origin]:
        entries: dict[str, Any] = {}
        place = Origin(origin.place)
        for written, value in data.items():
            key, inner = self._key(kind, written, path)
            part = origin.parts.get(written) or Origin(origin.place)
            if key not in entries:
                entries[key], place.parts[key] = self.value(inner, value, part, (*path, key))
            elif not part.inherited:
                self.faults.append(repeated(part.place, (*path, key), place.parts[key].place))
        return entries, place

    def _key(self, kind: Any, written: str, path: KeyPath) -> tuple[str, Any]:
        """The key as it should be spelt, and the kind of its value."""
        if not isinstance(kind, type):
            keys, values = get_args(kind)
            key = written if is_id(written) else _scalar(_bare(keys), written)
            known = self._entry_keys if len(path) == 1 else {}
            return key, known.get(key, values)
        known = _fields(kind) | self._entry_keys if len(path) == 1 else _fields(kind)
        key = written if written in known else plain_form(written)
        return (key, known[key]) if key in known else (written, Any)


def _scalar(kind: Any, data: Any) -> Any:
    if kind is int:
        with suppress(Invalid):
            return read_whole(data)
    if not isinstance(data, str):
        return data
    plain = plain_form(data)
    if kind is bool:
        return _TRUTHS.get(plain, plain if is_id(plain) else data)
    if kind is float:
        return float(plain) if _DECIMAL.fullmatch(plain) else plain
    # Whatever stands for a whole mapping is an id or a choice, unless it is a name.
    is_word = kind is Id or get_origin(kind) is Literal or (_is_model(kind) and kind is not Name)
    return plain if is_word and is_id(plain) else data


def _bare(kind: Any) -> Any:
    """`kind` without `| None` and annotations. Text that has a validator is an id or a choice."""
    shape = get_origin(kind)
    if shape in (Union, UnionType):
        return _bare(next(option for option in get_args(kind) if option is not NoneType))
    if shape is not Annotated:
        return kind
    inner, *notes = get_args(kind)
    for note in notes:
        if isinstance(note, WrittenAs):
            return note.model
        if inner is str and isinstance(note, AfterValidator | BeforeValidator):
            return Id
    return _bare(inner)


def _is_model(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Model)


def _short_list(model: type[Model]) -> Any:
    """The kind of the list that may stand for the whole of it, or else the model."""
    kinds = [_fields(model)[name] for name, key in keys_of(model.model_fields).items() if key.short]
    return next((kind for kind in kinds if get_origin(kind) is list), model)


@cache
def _fields(model: type[Model]) -> dict[str, Any]:
    fields = model.model_fields.items()
    return {field.alias or name: _bare(field.rebuild_annotation()) for name, field in fields}
