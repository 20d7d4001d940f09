"""The packs that are loaded together, and what their manifests say of the whole."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError, Fault, KeyPath, Place, did_you_mean, plain_form
from turnwright.packs.folders import manifest_files
from turnwright.packs.games import GAMES
from turnwright.packs.manifest import BARE_NEEDS, MANIFEST_PLACE, Manifest
from turnwright.packs.manifest_reading import read_manifest
from turnwright.packs.pack_paths import Packs, paths_of
from turnwright.packs.text_files import is_zip
from turnwright.packs.wording import quoted

# By game and section, the documents to take in place of the top pack's files.
Unsaved = Mapping[tuple[str, str], list[Document]]

_MORE_THAN_A_NAME: Final = re.compile(r"[,，、<>=@^~]| v?\d+\.\d")
_TWICE: Final = Text("this pack is given twice", "这个内容包被指定了两次")
_ONCE: Final = Text("Give it once", "请只指定一次")
_NAMESAKE: Final = Text("{other} is also named {name}", "{other} 的名字也是 {name}")
_RENAME: Final = Text("Leave one out, or rename one", "请去掉其中一个，或给其中一个改名")
_MISSING: Final = Text(
    "{pack} needs the pack {need}, which is not loaded", "{pack} 需要内容包 {need}，但它没有载入"
)
_ABOVE: Final = Text(
    "{pack} needs the pack {need}, which lies above it",
    "{pack} 需要内容包 {need}，但后者叠在它上面",
)
_PUT_FIRST: Final = Text(
    "Give that pack first: --pack {need} --pack {pack}",
    "请先指定那个内容包：--pack {need} --pack {pack}",
)
_CIRCLE: Final = Text("the needs go round in a circle: {names}", "内容包的依赖绕成了环：{names}")
_BREAK_IT: Final = Text("Take one of them out of `needs`", "请从 `needs` 里去掉其中一项")


@dataclass(frozen=True)
class Pack:
    """`manifest` has the sound keys of what is `written` in pack.yaml."""

    path: Path
    manifest: Manifest
    written: Document

    @property
    def name(self) -> str:
        """Without one of its own, its folder's or its zip's."""
        path = Path(os.path.normpath(self.path.absolute()))
        return self.manifest.name or (path.stem if is_zip(path) else path.name)

    def fault(self, keys: KeyPath, cause: Text, fix: Text | None = None) -> Fault:
        return Fault(self.written.place(keys), keys, cause, fix)


@dataclass(frozen=True)
class Stack:
    """The last of `packs` is on top. `faults` are those of the manifests."""

    packs: tuple[Pack, ...] = ()
    faults: tuple[Fault, ...] = ()

    @property
    def is_blank(self) -> bool:
        return any(pack.manifest.base == "none" for pack in self.packs)

    @property
    def games(self) -> Sequence[str]:
        """As the highest pack that names any has them."""
        named = (pack.manifest.games for pack in reversed(self.packs))
        return next(filter(None, named), GAMES)


def read_stack(packs: Packs, unsaved: Unsaved | None = None) -> Stack:
    """Raises `ContentError` if they cannot lie like this. With `unsaved`, the top may be new."""
    paths, read = paths_of(packs), []
    for height, path in enumerate(paths, 1):
        edited = unsaved if height == len(paths) else None
        files = manifest_files(path) if edited is None or os.path.lexists(path) else []
        read.append(Pack(path, *read_manifest(path, files, (edited or {}).get(MANIFEST_PLACE))))
    faults = tuple(fault for pack in read for fault in pack.written.faults)
    # What a misplaced pack then fails to find would only bury the cause.
    if misplaced := [*_repeats(read)] or [*_unmet_needs(read)]:
        raise ContentError([*faults, *misplaced])
    return Stack(tuple(read), faults)


def _repeats(packs: list[Pack]) -> Iterator[Fault]:
    for height, pack in enumerate(packs):
        name = plain_form(pack.manifest.name or "")
        for lower in packs[:height]:
            if _are_one(lower.path, pack.path):
                yield Fault(Place(str(pack.path)), (), _TWICE, _ONCE)
            elif name and name == plain_form(lower.manifest.name or ""):
                cause = _NAMESAKE.fill(other=lower.path, name=quoted(pack.name))
                yield pack.fault(("name",), cause, _RENAME)


def _are_one(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def _unmet_needs(packs: list[Pack]) -> Iterator[Fault]:
    heights = {plain_form(pack.name): n for n, pack in reversed([*enumerate(packs)])}
    needs = [[heights.get(plain_form(need)) for need in pack.manifest.needs] for pack in packs]
    for height, pack in enumerate(packs):
        for index, (need, found) in enumerate(zip(pack.manifest.needs, needs[height], strict=True)):
            keys, names = ("needs", index), {"pack": quoted(pack.name), "need": quoted(need)}
            if found is None:
                guess = did_you_mean(need, [other.name for other in packs if other is not pack])
                fix = guess or _PUT_FIRST.fill(need="DIR", pack=_as_typed(pack))
                fix = BARE_NEEDS if _MORE_THAN_A_NAME.search(need) else fix
                yield pack.fault(keys, _MISSING.fill(**names), fix)
            elif found >= height and (way := _way(needs, found, height, set())):
                circle = " -> ".join(packs[each].name for each in [height, *way])
                if height == min(way):  # Its lowest pack tells of it.
                    yield pack.fault(keys, _CIRCLE.fill(names=circle), _BREAK_IT)
            elif found > height:
                fix = _PUT_FIRST.fill(need=_as_typed(packs[found]), pack=_as_typed(pack))
                yield pack.fault(keys, _ABOVE.fill(**names), fix)


def _as_typed(pack: Pack) -> str:
    """Every shell takes double quotes."""
    return f'"{pack.path}"' if " " in str(pack.path) else str(pack.path)


def _way(needs: list[list[int | None]], start: int, goal: int, seen: set[int]) -> list[int]:
    """The packs by whose needs `start` leads to `goal`. Empty if it does not."""
    if start == goal:
        return [goal]
    seen.add(start)
    for need in needs[start]:
        if need is not None and need not in seen and (rest := _way(needs, need, goal, seen)):
            return [start, *rest]
    return []
