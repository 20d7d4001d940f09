"""Reads a pack's `pack.yaml`."""

from dataclasses import replace
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document, Origin
from turnwright.packs.faults import ContentError, Fault, Place, did_you_mean, plain_form
from turnwright.packs.manifest import FORMAT, MANIFEST, OTHER_COLOURS, Manifest
from turnwright.packs.model import Whole
from turnwright.packs.tidy import tidy
from turnwright.packs.yaml_files import read_yaml_leniently

# Other tools' keys. By spelling alone, `description` would be taken for `edition`.
_OUR_WORDS = {
    **dict.fromkeys(("description", "subtitle", "summary"), "tagline"),
    **dict.fromkeys(("author", "authors"), "credits"),
    **dict.fromkeys(("depends", "dependencies", "requires"), "needs"),
    **dict.fromkeys(("icon", "image", "logo", "picture"), "cover"),
}


def manifest_documents(file: Path, text: str | None = None) -> list[Document]:
    # As a number, version 1.10 would be 1.1.
    return read_yaml_leniently(file, numbers=False, text=text)


def read_manifest(
    pack: Path, files: list[Path], unsaved: list[Document] | None = None
) -> tuple[Manifest, Document]:
    """Its sound keys, so that one fault brings no others, and all that is written, with faults.

    `unsaved` takes the place of the first file, which need not exist yet.
    """
    files = files if unsaved is None else files or [pack / MANIFEST]
    sound: dict[str, object] = {}
    origin, faults = Origin(Place(str(files[0] if files else pack))), []
    for file in files:
        try:
            read = manifest_documents(file) if unsaved is None or file != files[0] else unsaved
            documents = [tidy(_respelt(each), Manifest) for each in read]
        except ContentError as error:
            faults += error.faults
            continue
        for document in documents:
            _refuse_newer_format(document)
            checker = Checker(document)
            checker.parse(Manifest, document.data)
            faults += [*document.faults, *map(_with_our_word, checker.faults)]
            if isinstance(document.data, dict):
                faulty = {fault.path[0] for fault in checker.faults if fault.path}
                sound = {k: v for k, v in document.data.items() if k not in faulty} | sound
                origin.parts = document.origin.parts | origin.parts
    written = Document(sound, origin, tuple(faults))
    return Checker(written).parse(Manifest, sound) or Manifest(), written


def _with_our_word(fault: Fault) -> Fault:
    ours = _OUR_WORDS.get(str(fault.path[0])) if len(fault.path) == 1 else None
    return replace(fault, fix=did_you_mean(ours, [ours])) if ours else fault


def _respelt(written: Document) -> Document:
    """`colors` is `colours`, unless the file has both."""
    stated = written.data if isinstance(written.data, dict) else {}
    spellings = {plain_form(key): key for key in stated}
    if (other := spellings.get(OTHER_COLOURS)) and "colours" not in spellings:
        stated["colours"] = stated.pop(other)
        written.origin.parts["colours"] = written.origin.parts.pop(other)
    return written


def _refuse_newer_format(manifest: Document) -> None:
    """Stops all checking: what looks like a fault may be right in the newer format."""
    stated = manifest.data.get("format") if isinstance(manifest.data, dict) else None
    version = Checker(manifest).parse(Whole, stated)
    if version is not None and version > FORMAT:
        cause = Text(
            f"the pack has format {version}, and this Turnwright reads format {FORMAT}",
            f"内容包的格式版本是 {version}，当前的 Turnwright 只能读取版本 {FORMAT}",
        )
        fix = Text("Upgrade Turnwright", "请升级 Turnwright")
        raise ContentError([Fault(manifest.place(("format",)), ("format",), cause, fix)])
