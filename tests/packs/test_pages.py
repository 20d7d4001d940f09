"""The YAML on the content pages is a sound pack."""

import re
from pathlib import Path

from turnwright.packs.content import load_autochess, load_forest

DOCS = Path(__file__).parents[2] / "docs"


def write_examples(page, folder, sections):
    blocks = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    for number, (section, block) in enumerate(zip(sections, blocks, strict=True)):
        (folder / section).mkdir(parents=True, exist_ok=True)
        (folder / section / f"{number}.yaml").write_text(block, encoding="utf-8")


def test_the_recipes(tmp_path, content):
    write_examples("recipes.md", tmp_path / "autochess", ["behaviors"] * 8 + ["traits"])
    assert len(load_autochess(tmp_path).recipes) == len(content.autochess.recipes) + 8


def test_the_recipes_between_battles(tmp_path, content):
    write_examples("between-battles.md", tmp_path / "autochess", ["behaviors"] * 2)
    assert len(load_autochess(tmp_path).recipes) == len(content.autochess.recipes) + 2


def test_the_forest_content(tmp_path):
    sections = ["items", "rulesets", "rulesets", "rooms", "traps", "rulesets", "maps", "stories"]
    write_examples("forest-content.md", tmp_path / "forest", [*sections, "rulesets"])
    forest = load_forest(tmp_path)
    assert forest.standard.human.bag.keys() >= {"crossbow", "dagger"}
    assert forest.rulesets["duel"].items["dagger"].weapon.hit == 50
    assert forest.rulesets["classic"].countdown[0].closes == 2
    assert forest.rulesets["hunt"].wanderers[0].id == "stag"
