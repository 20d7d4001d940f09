"""A finding's replay as a short code for a link, and the replay made again from the code.

A link tells how its content differs from the shipped content, so any server can play it. Where that
would make it too long, it starts from the report's content, which the server must then have.
"""

import hashlib
import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, Field

from turnwright.core.errors import Refused, TurnwrightError
from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.forest.bots.registry import BOTS
from turnwright.lab.report.parts import BattleRef, ReplayRef
from turnwright.packs.content import Content
from turnwright.packs.layers import shipped_entries
from turnwright.records.replay.autochess import battle_replay
from turnwright.records.replay.content import build_content, check_fight
from turnwright.records.replay.forest import bot_match_replay
from turnwright.records.replay.format import MAX_CONTENT_LENGTH, Fight, Replay

_LONGEST_PORTABLE_CODE = 8000


class BadLink(TurnwrightError):
    template = Text(
        "This replay link is damaged or cut short. Open it again from the report.",
        "这个回放链接已损坏或不完整，请从报告里重新打开。",
    )


class OtherContent(Refused):
    template = Text(
        "This server does not have the content that the report played. Make the report again.",
        "本服务器没有这份报告所用的内容，请重新生成报告。",
    )


class _Match(BaseModel):
    ruleset: str
    seed: int = Field(ge=0, le=MAX_SEED)
    bots: dict[int, str]


class _Link(BaseModel):
    version: Literal[1] = 1
    content: str
    # How the game's content differs from the one with that hash.
    changes: dict[str, Any]
    played: Fight | _Match


def link_code(ref: ReplayRef, content: Content, before: Content | None = None) -> str:
    played: Fight | _Match
    if isinstance(ref, BattleRef):
        played = Fight(left=ref.left, right=ref.right, seed=str(ref.seed))
    else:
        played = _Match(ruleset=ref.ruleset, seed=ref.seed, bots=dict(ref.bots))
    game = _game_of(played)
    pack = before if before and ref.pack == "before" else content
    own, used = content.data[game], ref.data or pack.data[game]
    portable = _code(played, shipped_entries(game), used)
    return portable if len(portable) <= _LONGEST_PORTABLE_CODE else _code(played, own, used)


def _code(played: Fight | _Match, base: Mapping[str, Any], used: Mapping[str, Any]) -> str:
    changes = {} if used is base else _changes(base, used)
    link = _Link(content=_hash(base), changes=changes, played=played)
    return urlsafe_b64encode(zlib.compress(link.model_dump_json().encode())).decode().rstrip("=")


def linked_replay(code: str, *contents: Content) -> Replay:
    try:
        packed = urlsafe_b64decode(code + "==")
        link = _Link.model_validate_json(
            zlib.decompressobj().decompress(packed, MAX_CONTENT_LENGTH)
        )
        played, game = link.played, _game_of(link.played)
        data = _changed(_base_of(link, game, contents), link.changes)
    except (ValueError, zlib.error, LookupError, TypeError, AttributeError):
        raise BadLink from None
    built = build_content(game, json.dumps(data))
    if isinstance(played, Fight):
        check_fight(built, played)
        return battle_replay(data, built, played.left, played.right, int(played.seed))
    if played.ruleset not in built.rulesets or not set(played.bots.values()) <= set(BOTS):
        raise BadLink
    return bot_match_replay(data, built.rulesets[played.ruleset], played.seed, played.bots)


def _base_of(link: _Link, game: str, contents: tuple[Content, ...]) -> Mapping[str, Any]:
    for content in contents:
        if _hash(content.data[game]) == link.content:
            return content.data[game]
    if _hash(shipped_entries(game)) != link.content:
        raise OtherContent
    return shipped_entries(game)


def _game_of(played: Fight | _Match) -> str:
    return "autochess" if isinstance(played, Fight) else "forest"


def _hash(data: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def _changes(old: Any, new: Any) -> dict[str, Any]:
    """Keeps the order of keys, since it decides what a seed draws."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return {"value": new}
    within = {
        str(key): _changes(old.get(key), value)
        for key, value in new.items()
        if key not in old or json.dumps(old[key]) != json.dumps(value)
    }
    return {"within": within} | ({} if list(old) == list(new) else {"keys": list(new)})


def _changed(old: Any, changes: Mapping[str, Any]) -> Any:
    if "value" in changes:
        return changes["value"]
    within = changes.get("within", {})
    return {
        key: _changed(old.get(key), within[str(key)]) if str(key) in within else old[key]
        for key in changes.get("keys", old)
    }
