from turnwright.packs.content import load_content


def test_an_import_applies_whole_or_not_at_all(run, tmp_path):
    sheet, pack = tmp_path / "numbers.CSV", tmp_path / "pack"
    assert run("content", "export", sheet).status == 0
    assert run("content", "import", sheet, "--pack", pack).out == "Numbers changed: 0\n"

    edited = sheet.read_text("utf-8").replace("匕首,weapon.hit,25", "匕首,weapon.hit,31")
    sheet.write_text(edited.replace("wins_needed,10", "wins_needed,-1"), "utf-8")
    refused = run("content", "import", sheet, "--pack", pack)
    assert refused.status == 2
    assert f"{sheet}:2: economy.run.wins_needed" in refused.err
    assert not pack.exists()

    sheet.write_text(edited.replace("wins_needed,10", "wins_needed,9"), "utf-8")
    assert run("content", "import", sheet, "--pack", pack).out.splitlines() == [
        "autochess.economy.run.wins_needed (run): 10 -> 9",
        "forest.items.dagger.weapon.hit (Dagger): 25 -> 31",
        "Numbers changed: 2",
    ]
    data = load_content(pack).data
    assert data["autochess"]["economy"]["run"]["wins_needed"] == 9
    assert data["forest"]["items"]["dagger"]["weapon"] == {"hit": 31, "noise": 3}


def test_export_names_what_is_wrong_with_the_file(run, tmp_path):
    assert ".xlsx or .csv" in run("content", "export", tmp_path / "a.xls").err
    assert "cannot be written" in run("content", "export", tmp_path / "no/a.csv").err
