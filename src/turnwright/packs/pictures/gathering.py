"""Reads the pictures that some content names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError, Fault, KeyPath, Place, shorten
from turnwright.packs.model import Invalid
from turnwright.packs.pictures import limits
from turnwright.packs.pictures.gallery import Gallery
from turnwright.packs.pictures.key import ICON_IS_NO_FILE
from turnwright.packs.pictures.looks import Look, looks_in
from turnwright.packs.pictures.paths import NoSuchPicture, PackPictures

_ABOUT: Final = Text("`{file}`: {cause}", "`{file}`：{cause}")
_PASSED_OVER: Final = Text("{cause}, so it is not drawn", "{cause}，因此不会显示")
_HIDDEN: Final = Text(
    "a pack beneath gives it the picture `{file}`, which is drawn in place of this icon",
    "下层内容包给它指定了图片 `{file}`，会代替这个图标显示",
)
_UNCOVER: Final = Text(
    'To show the icon, write `picture: ""` beside it', '要显示图标，请在旁边写上 `picture: ""`'
)
_TRIMMED: Final = Text(
    "the SVG's script, animation and links to other files are left out",
    "SVG 里的脚本、动画和指向其他文件的链接已被略去",
)
_EMBED: Final = Text(
    "If it looks wrong, export it with its images embedded and its text as outlines",
    "如果显示不对，请在导出时嵌入图像，并把文字转为轮廓",
)
_TOO_MANY: Final = Text(
    "with this one, the pictures come to over {size} MB or {count} files",
    "算上这一张，图片总共超过了 {size} MB 或 {count} 个文件",
).fill(size=limits.MAX_TOTAL_MEGABYTES, count=limits.MAX_PICTURES)
_FEWER: Final = Text("Scale the largest down, or use fewer", "请缩小最大的几张，或少用一些")


class Gatherer:
    """`packs` has the top one last."""

    def __init__(self, packs: Sequence[Path]) -> None:
        self._packs = packs
        self._listed = cache(PackPictures)
        self.pictures: dict[str, bytes] = {}
        self._found: dict[tuple[Path, str], str] = {}
        self._faults: list[Fault] = []
        self._warnings: list[Fault] = []
        self._is_full = False

    def take(self, written: str, place: Place, path: KeyPath) -> str | None:
        """The name of the picture whose path is `written` at `place`, unless it cannot be had."""
        if not written.strip() or self._is_full:
            return None
        try:
            return self._find(written, place, path)
        except Invalid as error:
            cause = _ABOUT.fill(file=shorten(written), cause=error.cause)
            if path[-1] == "icon":  # It passed before there were pictures, and still must.
                passed_over = _PASSED_OVER.fill(cause=cause)
                self._warnings.append(Fault(place, path, passed_over, ICON_IS_NO_FILE))
            elif isinstance(error, NoSuchPicture):
                self._warnings.append(Fault(place, path, _PASSED_OVER.fill(cause=cause), error.fix))
            else:
                self._faults.append(Fault(place, path, cause, error.fix))
            return None

    def gallery(self, documents: Mapping[str, Document]) -> Gallery:
        """Of each game's sound content, and of all that was taken. Raises `ContentError`."""
        looks = [
            (look, self._picture_of(look, document))
            for game, document in documents.items()
            for look in looks_in(game, document.data)
        ]
        if self._faults:
            raise ContentError(self._faults)
        gallery = Gallery(self.pictures, (), tuple(dict.fromkeys(self._warnings)))
        if not self.pictures:
            return gallery
        every = [look.portrayal(picture) for look, picture in looks]
        # A twin that has no picture is listed too, lest it be given the other's.
        names = {each.name for each in every if each.picture}
        return replace(gallery, portrayals=tuple(each for each in every if each.name in names))

    def _picture_of(self, look: Look, document: Document) -> str | None:
        path, written = look.file()
        if not written:
            return None
        picture, icon = self.take(written, document.place(path), path), look.stated("icon")[0]
        if picture and self._height(document.place(icon)) > self._height(document.place(path)):
            cause = _HIDDEN.fill(file=shorten(written))
            self._warnings.append(Fault(document.place(icon), icon, cause, _UNCOVER))
        return picture

    def _height(self, place: Place) -> int:
        """Of the pack that it is in, from 1. 0 if it is in none."""
        homes = [pack for pack in self._packs if Path(place.file).is_relative_to(pack)]
        home = max(homes, key=lambda pack: len(pack.parts), default=None)
        return self._packs.index(home) + 1 if home else 0

    def _find(self, written: str, place: Place, path: KeyPath) -> str:
        """In the pack that names it or, for an entry that was copied up, in one beneath."""
        missed: list[NoSuchPicture] = []
        for pack in reversed(self._packs[: self._height(place) or None]):
            try:
                return self._found.get((pack, written)) or self._read(pack, written, place, path)
            except NoSuchPicture as error:
                missed.append(error)
        raise missed[0] if missed else NoSuchPicture()

    def _read(self, pack: Path, written: str, place: Place, path: KeyPath) -> str:
        raw = self._listed(pack).read(written)
        from turnwright.packs.pictures.checking import check_picture  # Most packs need none of it.

        picture = check_picture(raw)
        if picture.is_trimmed:
            cause = _ABOUT.fill(file=shorten(written), cause=_TRIMMED)
            self._warnings.append(Fault(place, path, cause, _EMBED))
        name = picture.name
        kept = self.pictures | {name: picture.raw}
        megabytes = sum(map(len, kept.values())) / limits.MEGABYTE
        if len(kept) > limits.MAX_PICTURES or megabytes > limits.MAX_TOTAL_MEGABYTES:
            self._is_full = True
            raise Invalid(_TOO_MANY, _FEWER)
        self.pictures, self._found[pack, written] = kept, name
        return name
