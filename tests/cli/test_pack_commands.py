import json

import pytest
from jsonschema import Draft202012Validator

from turnwright.packs.content import load_content
from turnwright.packs.schema import file_schemas
from turnwright.packs.yaml_files import read_yaml

OLD = """\
# 最近的 nearest
claw:
  target: {{pick: {0}}}   # was nearest
rend:
  name: nearest
  Target:
    Pick: &rule '{1}'\t
frost:
  target: {2}
venom: {{target: {{pick: *rule}}}}
nearest:
  kind: active
  target: self
  steps: [{{move: toward}}]  # toward the nearest enemy
"""


def test_a_new_pack_works_in_both_games(run, tmp_path):
    pack = tmp_path / "my pack"
    assert run("content", "new", pack).status == 0
    content = load_content(pack)
    assert "marsh_newt" in content.autochess.pieces
    assert content.forest.rulesets["standard"].human.bag["walking_staff"] == 1
    assert run("scenario", pack / "scenarios" / "tail_whip.yaml", "--pack", pack).status == 0
    assert (pack / "schemas/autochess.traits.json").is_file()
    # tests/packs/test_schema.py checks these against the metaschema, which is slow.
    known = [schema for game in content.data for schema in file_schemas(game).values()]
    for file in pack.glob("*/*.yaml"):
        hint = file.read_text(encoding="utf-8").splitlines()[0].partition("$schema=")[2]
        schema = json.loads((file.parent / hint).read_bytes())
        if schema not in known:
            Draft202012Validator.check_schema(schema)
        Draft202012Validator(schema).validate(read_yaml(file)[0].data)


def test_new_never_overwrites(run, write, tmp_path):
    mine = write("pack.yaml", "# mine")
    assert [run("content", "new", place).status for place in (tmp_path, mine)] == [2, 2]
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "# mine"


def test_schema_prints_what_it_would_write(run, tmp_path):
    printed = json.loads(run("content", "schema").out)
    assert run("content", "schema", tmp_path).status == 0
    assert "forest.items" in printed
    assert printed == {f.stem: json.loads(f.read_bytes()) for f in tmp_path.glob("schemas/*")}


@pytest.mark.parametrize(
    ("encoding", "mark", "end"),
    [
        ("utf-8", "", "\n"),
        ("utf-8", "\ufeff", "\r"),
        ("utf-16-be", "\ufeff", "\r\n"),
        ("gbk", "", "\r\n"),
    ],
)
def test_migrate_changes_only_the_target_rule(run, write, tmp_path, encoding, mark, end):
    def saved(*rules):
        return (mark + OLD.format(*rules)).replace("\n", end).encode(encoding)

    file = write("autochess/behaviors/old.yaml", "")
    file.write_bytes(saved("nearest", "Ｎearest", '"nearest"'))
    result = run("content", "migrate", tmp_path)
    assert file.read_bytes() == saved("random", "random", "{pick: random}")
    assert result.out.splitlines() == [
        f"{file}:3: behaviors.claw.target.pick: nearest -> random",
        f"{file}:7: behaviors.rend.target.pick: nearest -> random",
        f"{file}:9: behaviors.frost.target: nearest -> {{pick: random}}",
        "Changes made: 3",
    ]
    assert run("content", "check", tmp_path).status == 0
    assert run("content", "migrate", tmp_path).out == "Changes made: 0\n"


def test_migrate_changes_nothing_if_a_file_is_broken(run, write, tmp_path):
    old = write("autochess/behaviors/a.yaml", "claw: {target: nearest}")
    write("autochess/behaviors/b.yaml", "rend: [")
    result = run("content", "migrate", tmp_path)
    assert result.status == 2
    assert "b.yaml:1" in result.err
    assert old.read_text() == "claw: {target: nearest}"
