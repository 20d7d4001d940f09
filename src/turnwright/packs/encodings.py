"""Tells which encoding a file with no byte order mark is in, or that its bytes leave it open.

Short text is often valid in several, so each reading is judged by whether anyone would write it.
Detection libraries go by statistics, of which one name has too few.
"""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

UTF8, GBK = "utf-8", "gb18030"  # GB 18030 includes GBK.
WESTERN, BIG5, SHIFT_JIS = "cp1252", "cp950", "cp932"
NAMES = {UTF8: "UTF-8", GBK: "GBK", WESTERN: "Windows-1252", BIG5: "Big5", SHIFT_JIS: "Shift-JIS"}

_ENOUGH_WORDS = 1000
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]{1,100}")
_NOT_A_NAME = re.compile(r"(^|\s)#|\b(en|icon)\W+$")  # After these, no Chinese name is at stake.
_LIVING_ALPHABETS = [*(f"cp{page}" for page in range(1250, 1259)), "latin3", "latin4", "kz1048"]
_ARMENIAN = re.compile("[Ա-և]{3,}")  # It has no code page.
# Each standard keeps its punctuation and its everyday characters in rows of their own.
_SIMPLIFIED = ("gb2312", rb"[\xa1-\xa3\xb0-\xf7].|\xa4\xce")  # Chinese borrows の.
_TRADITIONAL = ("big5", rb"[\xa1\xa4-\xc5].|\xc6[\x40-\x7e]")
_JAPANESE = ("shift_jis", rb"\x81.|\x82[\x9f-\xf1]|\x83[\x40-\x96]|[\x88-\x97].")
# Accents stand singly among plain letters, but for a few clusters, as in Größe and AÇÃO.
_ACCENTS = (
    "[^A-Za-z]|[ß-öø-ÿšžœ‘’“”„…–—]{2,3}|[¡«“‘’][À-ÿ]|Ç[ÃÕ]|Ä[Ää]|Ö[Öö]|ÉÉ|Í[Ññ]|Ñ[ÁÍÓáíóú]|Þ[ÓÝóý]"
)
_WESTERN_WORD = re.compile(rf"(?=.*[A-Za-z])[A-Za-z]*+(?>(?:{_ACCENTS})(?:[A-Za-z]+|$))+")


def encoding_of(raw: bytes) -> str | None:
    """UTF-8 or GBK. None if it is neither, or might well be something else."""
    if raw.isascii():
        return UTF8
    utf8, gbk = decoded(raw, UTF8), decoded(raw, GBK)
    if utf8 is None:
        return None if gbk is None or _has_a_rival(raw, gbk) else GBK
    if gbk is None or any(map(_shows_utf8, _words(utf8))):
        return UTF8
    if any(_is_mixed(word[0]) for word in _words(utf8)):
        return GBK if _everyday_share(gbk, _SIMPLIFIED, _TRADITIONAL) == 1 else None
    return UTF8 if all(_NOT_A_NAME.search(_before(word)) for word in _words(utf8)) else None


def utf8_bytes(text: str) -> bytes:
    """Bytes that are read back as `text`: with a byte order mark only where that takes one."""
    raw = text.encode()
    return raw if encoding_of(raw) == UTF8 else codecs.BOM_UTF8 + raw


def decoded(raw: bytes, encoding: str) -> str | None:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return None


def _words(text: str) -> Iterator[re.Match[str]]:
    return islice((word for word in _WORD.finditer(text) if not word[0].isascii()), _ENOUGH_WORDS)


def _before(word: re.Match[str]) -> str:
    return word.string[max(0, word.start() - 200) : word.start()].rpartition("\n")[2]


def _shows_utf8(word: re.Match[str]) -> bool:
    """Whether someone wrote this, and it is not Chinese in GBK that happens to be valid UTF-8."""
    text, scripts = word[0], _scripts(word[0])
    chinese = text.encode().decode(GBK, "replace")
    if any("\u0800" <= letter < "\U00020000" for letter in text):  # GBK hardly ever makes these.
        return True
    if _everyday_share(chinese, _SIMPLIFIED) < 1:
        rare = _everyday_share(chinese, _SIMPLIFIED, _TRADITIONAL) < 1
        return rare or _is_spelled(text) or (len(text) > 2 and not _is_mixed(text))
    before, after = _before(word), word.string[word.end() : word.end() + 2]
    if not _is_spelled(text) or (len(text) == 1 and _NOT_A_NAME.search(before)):
        return False
    # A spelled word may still be too little to go by.
    beside = "[A-Za-z]" if "LATIN" in scripts else "[A-Za-z0-9]"  # 5μ is written, and è2 is not.
    in_a_phrase = re.search(f"{beside} ?$", before) or re.match(f" ?{beside}", after)
    if "ASCII" in scripts or (in_a_phrase and scripts <= {"LATIN", "GREEK"}):
        return True
    if not scripts:  # Signs may draw a map, but are hardly a whole name: 鹿 is ¹.
        return not re.search(r"\b(names?|zh)\W+$", before)
    pet_name = re.fullmatch(r"小?(.)\1?", chinese)  # 猫 is è, 谢谢 is лл and 小蟹 is Си.
    letters = set(filter(str.isalpha, text))
    return not pet_name and len(letters) > (2 if scripts == {"LATIN"} else 1)


def _scripts(word: str) -> set[str]:
    """Signs and accents, such as ×, º and ʼ, belong to none."""
    return {
        "ASCII" if letter.isascii() else unicodedata.name(letter, "?").split()[0]
        for letter in set(word)
        if letter.isascii() or (letter.isalpha() and "À" <= letter < "ʰ") or letter >= "Ͱ"
    }


def _is_mixed(word: str) -> bool:
    return len(_scripts(word) - {"ASCII"}) > 1


def _is_spelled(word: str) -> bool:
    """In one living alphabet, with its capitals in their place."""
    scripts, word = _scripts(word), word.replace("ʼ", "'")
    fits = any(word.encode(page, "ignore").decode(page) == word for page in _LIVING_ALPHABETS)
    if scripts <= {"ASCII", "LATIN"} or scripts == {"ASCII", "GREEK"}:  # As in μs.
        return fits and not _has_a_stray_capital(word)
    cased = word.isupper() or word[1:] == word[1:].lower()
    return len(scripts) == 1 and cased and (fits or bool(_ARMENIAN.fullmatch(word)))


def _has_a_rival(raw: bytes, gbk: str) -> bool:
    """Whether another encoding gives likelier text than GBK does."""
    chinese = _everyday_share(gbk, _SIMPLIFIED, _TRADITIONAL)
    western = [_is_western(word[0]) for word in _words(raw.decode(WESTERN, "replace"))]
    if sum(western) * 2 > len(western):
        return chinese < 1 or any("ASCII" in _scripts(word[0]) for word in _words(gbk))
    return chinese < max(
        _everyday_share(decoded(raw, BIG5) or "", _TRADITIONAL),
        _everyday_share(decoded(raw, SHIFT_JIS) or "", _JAPANESE),
        _everyday_share(raw.decode(UTF8, "replace"), _SIMPLIFIED),  # With a stray byte.
    )


def _is_western(word: str) -> bool:
    return bool(_WESTERN_WORD.fullmatch(word)) and not _has_a_stray_capital(word)


def _has_a_stray_capital(word: str) -> bool:
    """As in `BossÁú` and `ţKing`, but not in `McCafé` or `kΩ`."""
    return any(
        small.islower() and big.isupper() and (big > "z" if at else small > "z" and big < "a")
        for at, (small, big) in enumerate(pairwise(word))
    )


def _everyday_share(text: str, *standards: tuple[str, bytes]) -> float:
    """Of the characters beyond ASCII."""
    counts = Counter(re.sub(r"[\0-\x7f]+", "", text))
    everyday = sum(
        count
        for letter, count in counts.items()
        if any(re.fullmatch(rows, letter.encode(name, "ignore")) for name, rows in standards)
    )
    return everyday / (counts.total() or 1)
