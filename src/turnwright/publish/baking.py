"""What publishing works out, so that no player's phone has to."""

import json
from contextlib import suppress
from dataclasses import replace

from turnwright.autochess.text.memory import all_remembered
from turnwright.core.errors import InvalidSetup
from turnwright.packs.autochess.appraising import appraisals_source
from turnwright.packs.content import Content
from turnwright.packs.remembering import Memory, fingerprint
from turnwright.play.autochess.catalog import catalog_view
from turnwright.play.entry import Play
from turnwright.play.messages import Request
from turnwright.play.routing import whole_path
from turnwright.publish.browser.bundles import bundled
from turnwright.publish.browser.pickles import pickled
from turnwright.publish.browser.prebuilt import IDENTITY
from turnwright.publish.browser.storage import BrowserStorage

# With these, the start screens show while Python is still on its way.
_FIXED = {
    "autochess": ("/internal/autochess/cover", "/internal/autochess/lesson"),
    "forest": ("/forest/rulesets",),
}
# Finding the lesson takes seconds, and a designer may publish again with only another title.
_answers: Memory[dict[str, str]] = Memory(size=2)


def fixed_answers(content: Content) -> dict[str, str]:
    """By path, the bodies of the answers that only the content decides."""
    key = fingerprint(content.data)
    _answers.keep(key, answers := _answers.get(key) or _asked_afresh(content))
    return answers


def _asked_afresh(content: Content) -> dict[str, str]:
    play = Play(lambda: content, BrowserStorage())
    paths = [whole_path(path) for game in content.games for path in _FIXED[game]]
    answers = {path: play.answer(Request("GET", path)) for path in paths}
    return {path: answer.body.decode() for path, answer in answers.items() if answer.status == 200}


def baked_modules(content: Content) -> dict[str, bytes]:
    """Sources by path, to take the place of our own."""
    if "autochess" in content.games:
        with suppress(InvalidSetup):  # The page tells of that, if anyone starts a run.
            source = appraisals_source(content.autochess, content.data["autochess"])
            return {"turnwright/packs/autochess/shipped_appraisals.py": source.encode()}
    return {}


def built_games(content: Content) -> bytes:
    """For `browser/prebuilt.py`. The auto chess has its cards' words, and its appraisals so far."""
    games = {IDENTITY: json.dumps(content.identity).encode()}
    if "autochess" in content.games:
        catalog = replace(content.autochess)  # Whatever else this process has worded stays out.
        catalog.appraisals.update(sorted(content.autochess.appraisals.items()))
        catalog_view(catalog)
        games["autochess"] = pickled(catalog, all_remembered(catalog))
    if "forest" in content.games:
        games["forest"] = pickled(content.forest)
    return bundled(games)
