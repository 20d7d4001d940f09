"""The replay page's private routes, which play a battle again by the file's own content."""

from pydantic import Field

from turnwright.autochess.battle.limits import MAX_PIECES
from turnwright.autochess.debrief.review import review_battle
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.shapes.debrief import Debrief, debrief_of
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.play.autochess.previews import PreviewView, preview_view
from turnwright.play.autochess.requests import Moment
from turnwright.play.host import Host
from turnwright.play.inputs import Strict
from turnwright.play.routing import Routes
from turnwright.records.replay.content import build_content, check_fight
from turnwright.records.replay.format import ContentText, Fight


class RulesChanged(Refused):
    template = Text(
        "Today's rules play this battle differently, so they cannot explain it.",
        "按现在的规则，这场战斗的过程已经不同，因此无法解释。",
    )


class FileBattle(Strict):
    content: ContentText
    fight: Fight
    hit_points: list[int] = Field(
        max_length=MAX_PIECES,
        description="By piece id, as the file has them at the beat or the end.",
    )


class FileMoment(Moment, FileBattle):
    pass


def file_preview(moment: FileMoment) -> PreviewView:
    catalog, fight = build_content("autochess", moment.content), moment.fight
    check_fight(catalog, fight)
    battle = battle_between(catalog, fight.left, fight.right, int(fight.seed))
    trial = battle.fork()
    trial.skip(moment.beat)
    if [piece.hp for piece in trial.pieces()] != moment.hit_points:
        raise RulesChanged
    return preview_view(catalog, battle, moment)


def file_debrief(battle: FileBattle) -> Debrief:
    catalog, fight = build_content("autochess", battle.content), battle.fight
    check_fight(catalog, fight)
    review = review_battle(catalog, fight.left, fight.right, int(fight.seed))
    if review.hit_points != battle.hit_points:
        raise RulesChanged
    return debrief_of(catalog, review)


route = Routes("replays")


@route("POST /internal/replays/previews", guests=True, long=True)
def preview_replay(host: Host, moment: FileMoment) -> PreviewView:
    return host.elsewhere(file_preview, moment)


@route("POST /internal/replays/debriefs", guests=True, long=True)
def debrief_replay(host: Host, battle: FileBattle) -> Debrief:
    return host.elsewhere(file_debrief, battle)
