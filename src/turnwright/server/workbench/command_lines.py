"""Writes a command so that it can be pasted into the shells of the server's system."""

import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")
# Between double quotes PowerShell still reads these, and cmd.exe reads %NAME%.
_READ_IN_DOUBLE_QUOTES = re.compile(r'[$`"\u201c-\u201e]|%.*%')
_SINGLE_QUOTE = re.compile(r"['\u2018-\u201b]")


def command_line(words: list[str]) -> str:
    quoted = _quoted_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(map(quoted, words))


def _quoted_for_windows(word: str) -> str:
    """For both cmd.exe and PowerShell or, where no spelling suits both, for PowerShell."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if word.endswith("\\"):
        # A backslash would escape the closing quote, and `folder\.` is the same folder.
        word += "."
    if _READ_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
