import pytest

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.preview import Skip
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.bots.selfplay import play_game
from turnwright.autochess.text.cards import card_text, relic_text
from turnwright.autochess.text.log import game_log
from turnwright.autochess.text.narrator import Narrator
from turnwright.autochess.text.reasons import skip_text
from turnwright.autochess.text.sums import sum_text
from turnwright.core.text import Text

CARDS = {
    "t_brood": Text(
        "When you die, summon 2 Octopus pieces with X HP near you (X is 3 for each fallen ally).",
        "自身阵亡时，在自身附近召唤 2 名 X 点生命的「章鱼」（每有 1 名友军阵亡，X 计 3）。",
    ),
    "t_guard": Text(
        "When another ally within 1 cell that is hurt is targeted by an attack, "
        "reduce its damage to that ally by 2.",
        "1 格内已受伤的其他友军成为攻击的目标时，该友军本次受到的伤害 −2。",
    ),
    "t_hone": Text(
        "Before each of your actions, give “first attack: damage +1” to each friendly piece "
        "(while you live; does not build up).",
        "每次行动前，使每名己方棋子获得“首个攻击：伤害 +1”（持续到自身阵亡；不累加）。",
    ),
    "t_mimic": Text(
        "Target a random enemy. Copy the target's first attack to the bottom of your actives. "
        "Add Spikes to the top of your passives.",
        "以随机一名敌人为目标。将目标的首个攻击复制到自身的主动列表底部。"
        "将「尖刺」加入自身的被动列表顶部。",
    ),
    "t_volley": Text(
        "Push each of up to 2 random enemies back 2 cells. Make each target that cannot be "
        "pushed back act last this round. Pull each target up to 2 cells closer. If any target "
        "is in your row, gain 3 shield. Twice per battle, then this is removed.",
        "将随机至多 2 名敌人击退 2 格。将无路可退的每个目标本轮剩余的行动推迟到最后。"
        "将每个目标拉近至多 2 格。若任一目标与自身同行，获得 3 点护盾。"
        "每场战斗限 2 次，用尽后移除。",
    ),
}


@pytest.mark.parametrize("recipe", CARDS)
def test_card(catalog, recipe):
    assert card_text(catalog, catalog.recipes[recipe]) == CARDS[recipe]


def test_a_card_takes_a_piece_s_own_numbers_and_explains_its_buff(catalog):
    said = card_text(catalog, catalog.recipes["t_snare"], {"duration": 3}).en
    assert said.startswith("Apply t_dazed for 3 rounds to a random enemy.")
    assert said.endswith("[t_dazed: Control. In place of your action: do nothing.]")


def test_a_relic_names_its_holders_and_quotes_its_own_numbers(catalog):
    said = relic_text(catalog, catalog.relics["t_banner"]).en
    assert said.startswith("Your frontmost pieces gain Venom and Whetstone.")
    assert "first attack: damage +2" in said


def test_sums(catalog):
    parts = (ev.Part(True, 2, "show_off", ""), ev.Part(False, 1, "sharp_claws", ""))
    assert sum_text(catalog, ev.Sum(3, parts, 8)) == Text(
        "(3 + 1 Sharp Claws) × 2 Show-off = 8", "(3 + 1 锋利爪牙) × 2 班门弄斧 = 8"
    )
    assert sum_text(catalog, ev.Sum(3, (), 3)).en == "3"
    below_zero = ev.Sum(1, (ev.Part(False, -2, "t_guard", ""),), 0)
    assert sum_text(catalog, below_zero).en == "1 − 2 t_guard → 0"


def test_a_skip_names_the_condition_that_failed(catalog):
    entry = ev.EntryView(1, "t_dive", {"count": 40, "bonus": 2}, 0, None, None)
    assert skip_text(catalog, Skip(entry, "condition", 0)) == Text(
        "Condition not met: works only if you have at most 40% HP.",
        "条件不满足：需要自身生命至多 40%。",
    )


def test_the_narrator_tells_namesakes_apart_and_leaves_idle_passives_out(catalog):
    tabby = catalog.pieces["tabby"]
    left, right = Team([Unit(tabby, (0, 0)), Unit(tabby, (0, 1))]), Team([Unit(tabby, (5, 0))])
    narrator = Narrator(catalog)
    narrator.tell(ev.BattleBegan(tuple(Battle.between(catalog, left, right, 1).pieces())))
    assert narrator.tell(ev.Used(0, 1, "sharp_claws", False, (0, 1))) is None
    assert narrator.tell(ev.Used(2, 1, "claw", True, (1,))) == Text(
        "Red Tabby uses Claw on Blue Tabby #2.", "红方狸花猫对蓝方狸花猫 #2 使用「抓」。"
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_log_ends_as_the_battle_does(catalog, seed):
    endings = {"left": "Blue wins", "right": "Red wins", "draw": "A draw"}
    assert game_log(catalog, seed)[-1].en.startswith(endings[play_game(catalog, seed).outcome])


@pytest.mark.parametrize(
    ("recipe", "english", "chinese"),
    [
        ("back_off", "If you are next to a foe", "若自身与对手相邻"),
        ("late_bloomer", "if it is round 5 or later", "若已到第 5 轮"),
        ("dazed", "Ends after it works once.", "生效 1 次后消失。"),
        ("fester", "Set off every Poison Buff on the target", "触发目标身上的所有毒系 Buff"),
        ("gu_keeper", "Poison Buff, gain “max HP +1”", "伤害后，自身获得“生命上限 +1”"),
        ("raise_bones", "with X HP near you (X is 3, plus 2", "X 点生命的「骷髅兵」（X 为 3"),
    ],
)
def test_a_card_uses_everyday_words_and_leaves_no_doubt(catalog, recipe, english, chinese):
    said = card_text(catalog, catalog.recipes[recipe])
    assert english in said.en
    assert chinese in said.zh
