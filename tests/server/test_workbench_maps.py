import pytest


def reach(client, *lines, **legend):
    rooms = {"S": {"spawn": True}, "k": {"loot": {"iron_key": 1}}, "X": {"place": "center"}}
    wall = "+-" * (len(lines[0]) // 2) + "+"
    entry = {"drawing": "\n".join([wall, *lines, wall]), "rooms": rooms, **legend}
    return client.post("/internal/workbench/maps/reach", json={"entry": entry}).json()


@pytest.mark.parametrize(
    ("row", "unreachable", "stranded"),
    [
        ("|S X .|", [], []),
        ("|S X|.|", [[2, 0]], []),
        ("|S X #|", [], []),
        ("|S X<.|", [[2, 0]], []),
        ("|S X>.|", [], [[2, 0]]),
        ("|S|X .|", [[1, 0], [2, 0]], [[0, 0]]),
        ("|S XLk|", [[2, 0]], []),
        ("|k S XL.|", [], []),
        ("|S X=.|", [[2, 0]], []),
    ],
)
def test_reach_follows_walls_doors_and_keys(client, row, unreachable, stranded):
    found = reach(client, row, doors={"L": {"key": "iron_key"}, "=": {"seal": "gate"}})
    assert found == {"faults": [], "unreachable": unreachable, "stranded": stranded}


def test_a_story_opens_the_seals_of_the_map_that_it_is_played_on(client, content):
    def unreachable(map_id):
        draft = {"id": map_id, "entry": content.data["forest"]["maps"]["map_a"]}
        return client.post("/internal/workbench/maps/reach", json=draft).json()["unreachable"]

    assert unreachable("map_a") == []
    assert unreachable("unplayed") == [[3, 3]]


@pytest.mark.parametrize(("row", "told"), [("|. X|", "Paint a spawn"), ("|S ?|", "is no room")])
def test_a_map_that_cannot_be_walked_says_why(client, row, told):
    [fault] = reach(client, row)["faults"]
    assert told in fault["en"]
