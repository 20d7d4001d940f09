"""The replay page's private route, which previews a piece by the file's own content."""

from pydantic import Field

from turnwright.autochess.battle.limits import MAX_PIECES
from turnwright.autochess.run.lineup import battle_between
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.play.autochess.previews import PreviewView, preview_view
from turnwright.play.autochess.requests import Moment
from turnwright.play.host import Host
from turnwright.play.routing import Routes
from turnwright.records.replay.content import build_content, check_fight
from turnwright.records.replay.format import ContentText, Fight


class RulesChanged(Refused):
    template = Text(
        "Today's rules play this battle differently, so there is no preview.",
        "按现在的规则，这场战斗的过程已经不同，因此无法预览。",
    )


class FileMoment(Moment):
    content: ContentText
    fight: Fight
    hit_points: list[int] = Field(
        max_length=MAX_PIECES, description="By piece id, as the file has them after that beat."
    )


def file_preview(moment: FileMoment) -> PreviewView:
    catalog, fight = build_content("autochess", moment.content), moment.fight
    check_fight(catalog, fight)
    battle = battle_between(catalog, fight.left, fight.right, int(fight.seed))
    trial = battle.fork()
    trial.skip(moment.beat)
    if [piece.hp for piece in trial.pieces()] != moment.hit_points:
        raise RulesChanged
    return preview_view(catalog, battle, moment)


route = Routes("replays")


@route("POST /internal/replays/previews", long=True)
def preview_replay(host: Host, moment: FileMoment) -> PreviewView:
    return host.elsewhere(file_preview, moment)
