"""The short form of a card. `test_every_key_shows` holds it to hiding nothing."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from turnwright.autochess.battle.recipe import Look
from turnwright.autochess.text.cards import card_text
from turnwright.autochess.text.short.cards import short_card, short_level, short_relic
from turnwright.core.text import LANGUAGES, Text
from turnwright.packs.content import load_autochess

TOY_BOX = Path(__file__).parents[3] / "examples/packs/toy_box"
RECIPES = """
s_dart:
  kind: active
  tags: [attack]
  family: venom
  terms: {range: 3, damage: 3, duration: 3, potency: 4}
  steps:
    - damage: damage
    - buff: {behavior: s_rot, rounds: duration, with: {damage: potency}}
s_rot:
  kind: buff
  type: bane
  name: {en: "<b>{Rot}</b> [x]", zh: 腐烂}
  when: round_end
  target: self
  terms: {damage: 1}
  steps: [{damage: damage}]
s_thorns:
  {kind: passive, when: damaged, target: other, terms: {damage: 2}, steps: [{damage: damage}]}
s_gift:
  kind: active
  terms: {range: 2, shield: 5, recoil: 1, damage: 2, cooldown: 3, uses: 2}
  steps: [{shield: shield}, {damage: {amount: recoil, to: self}}, {damage: damage}]
s_gamble:
  kind: active
  if: hurt
  terms: {range: 1, damage: 2, chance: 30, splash: 1, radius: 2}
  steps:
    - damage: {amount: damage, chance: chance}
    - damage: {amount: splash, each: {side: enemies, within: radius}}
s_hone:
  kind: passive
  target: self
  terms: {bonus: 1}
  steps: [{modify: {scope: first_attack, field: damage, add: bonus, mode: maintain, lasts: source}}]
s_swell:
  kind: passive
  target: self
  terms: {bonus: 1}
  steps: [{modify: {scope: piece, field: speed, add: bonus, mode: accumulate, lasts: battle}}]
s_spark:
  kind: passive
  target: self
  lasts: duration
  terms: {bonus: 1, duration: 1}
  steps: [{modify: {scope: piece, field: combo, add: bonus, mode: maintain, lasts: battle}}]
"""
SHORT = {
    "s_spark": (
        "Ongoing: +1 combo (for the battle). Gone after 1 round.",
        "常驻：连击 +1（持续整场战斗）。1 轮后移除。",
    ),
    "s_dart": ("Range 3. Deal 3. <b>{Rot}</b> [x] 3.", "射程 3。伤害 3。腐烂 3 轮。"),
    "s_thorns": ("When hit: deal 2 back.", "被击中后：反击造成 2 伤害。"),
    "s_gift": (
        "Range 2. Shield 5 to an enemy. Take 1 damage. Deal 2 to the target. 2 uses. Cooldown 3.",
        "射程 2。一名敌人获得护盾 5。自身受到 1 伤害。对目标造成 2 伤害。限 2 次。冷却 3。",
    ),
    "s_gamble": (
        "Range 1. If hurt: deal 2 (30% chance); splash 1 (radius 2).",
        "射程 1。若已受伤：伤害 2（30% 几率）；溅射 1（半径 2）。",
    ),
    "s_hone": ("Ongoing: +1 first-attack damage.", "常驻：首个攻击伤害 +1。"),
    "s_swell": ("Each action: +1 speed.", "每次行动：速度 +1。"),
}


def visible(short, labels=False):
    def said(language):
        words = "".join(span.text for span in getattr(short.text, language))
        return " ".join([words, *(s.text for s in getattr(short.labels, language) if labels)])

    return Text(*map(said, LANGUAGES))


def meanings(short, language="en"):
    spans = getattr(short.text, language) + getattr(short.labels, language)
    return {span.text: span.help for span in spans if span.help}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack")
    (pack / "autochess").mkdir()
    (pack / "autochess/behaviors.yaml").write_text(RECIPES, encoding="utf-8")
    return load_autochess(pack)


@pytest.mark.parametrize("name", SHORT)
def test_it_reads_like_a_card(own, name):
    assert visible(short_card(own, own.recipes[name])) == Text(*SHORT[name])


def test_keywords_explain_with_the_holders_numbers(own):
    short = short_card(own, own.recipes["s_dart"], {"range": 5, "potency": 9, "duration": 2})
    said = meanings(short)
    assert list(said) == ["Range 5", "<b>{Rot}</b> [x] 2", "Attack", "Venom"]
    assert said["Range 5"].startswith("Reaches 5 cells")
    rot = "Bane. At the end of each round, take 9 damage. Lasts 2 rounds."
    assert said["<b>{Rot}</b> [x] 2"] == rot
    assert meanings(short, "zh")["腐烂 2 轮"] == "减益。每轮结束时，受到 9 点伤害。持续 2 轮。"


def test_a_name_that_holds_the_marks_of_a_keyword_still_gives_a_card(own):
    odd = replace(own.recipes["s_rot"], look=Look(Text("a\ufdd0b\ufdd2", "\ufdd1"), ""))
    catalog = replace(own, recipes=own.recipes | {"s_rot": odd})
    assert visible(short_card(catalog, own.recipes["s_dart"])).en.startswith("Range 3. Deal 3.")


def test_no_figure_of_a_full_card_is_lost_or_made_up():
    def figures(text):
        # These may be words, such as "no", "a" or "twice".
        return set(re.findall(r"\d+", text)) - {"0", "1", "2"}

    catalog = load_autochess(TOY_BOX)
    for recipe in catalog.recipes.values():
        full, short = card_text(catalog, recipe), visible(short_card(catalog, recipe))
        assert figures(short.zh) == figures(re.sub("【.*】", "", full.zh)), recipe.id
        assert figures(short.en) == figures(short.zh), recipe.id
    lenders = [(short_relic(catalog, relic), relic) for relic in catalog.relics.values()]
    for trait in catalog.traits.values():
        lenders += [(short_level(catalog, trait, level), level) for level in trait.levels]
    for short, lender in lenders:
        for entry in lender.actives + lender.passives:
            terms = dict(zip(entry.recipe.terms, entry.values, strict=True))
            assert visible(short_card(catalog, entry.recipe, terms)).en in visible(short).en
