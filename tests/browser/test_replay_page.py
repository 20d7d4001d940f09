import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import SIZES, assert_accessible, assert_fits
from tests.browser.support import exported
from turnwright.records.replay.file import load_replay

SAMPLES = Path(__file__).parents[1] / "records/samples"
MARKUP = "<img src=x>"


def sample(kind, version=1):
    return json.loads(gzip.decompress((SAMPLES / f"{kind}-{version}.replay.json.gz").read_bytes()))


def choose(page, data):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(data).encode()}
    page.set_input_files("input[type=file]", file)


def test_a_match_and_then_a_run_are_watched(open_page):
    page, match = open_page("/replay/", phone=True), sample("forest")
    finger = Finger(page)
    match["record"]["lines"][-1]["text"]["en"] = MARKUP
    choose(page, match)
    page.locator("[data-key=seek]").fill(str(len(match["record"]["rounds"]) - 1))
    assert_fits(page, "match", [".map", ".reel"])
    page.locator("[data-key=seek]").fill("0")
    expect(page.locator(".cast .health")).to_have_count(len(match["record"]["eyes"]))
    finger.tap(page.locator("[data-key='eyes:0']"))
    expect(page.locator(".cast .health")).to_have_count(1)
    expect(page.locator("[data-key='eyes:0'] .health")).to_be_visible()
    page.locator("[data-key=seek]").fill(str(len(match["record"]["rounds"]) - 1))
    expect(page.locator(".log")).to_contain_text(MARKUP)
    assert_accessible(page)
    finger.tap(page.locator("[data-key=language]"))
    assert_fits(page, "eyes", [".picture", ".reel"], sizes=SIZES[::3])

    choose(page, sample("run"))
    expect(page.locator(".board")).to_be_visible()
    finger.tap(page.locator("[data-key=day-2]"))
    expect(page.locator(".day-tabs b")).to_have_text("第 2 天")
    page.locator(".transport input").fill("3")
    assert_fits(page, "run", [".board", ".transport"])
    expect(page.locator("link[href*=forest]")).to_have_count(0)


def test_patches_give_the_frames_that_whole_lists_do(open_page):
    compare = """async (records) => {
        const { sightAt } = await import("/forest/record.js");
        const [one, two] = JSON.parse(records);
        const same = (frame, eyes) =>
            JSON.stringify(sightAt(one, frame, eyes)) === JSON.stringify(sightAt(two, frame, eyes));
        return one.rounds.map((_, frame) => same(frame, null) && same(frame, 0));
    }"""
    records = json.dumps([sample("forest", version)["record"] for version in (1, 2)])
    assert set(open_page("/replay/").evaluate(compare, records)) == {True}


def test_each_line_is_shown_once_and_in_its_own_round(open_page):
    step_through = """async (text) => {
        const { Playback } = await import("/forest/playback.js");
        const playback = new Playback(JSON.parse(text), () => {});
        const shown = [];
        for (let last; last !== `${[playback.frame, playback.round]}`; playback.forward()) {
            last = `${[playback.frame, playback.round]}`;
            const news = playback.lines.filter((line) => playback.isNew(line));
            shown.push(...news.map(({ type }) => [type, playback.round]));
        }
        return shown;
    }"""
    record, kinds = sample("forest")["record"], ("moved", "hid", "died", "event_began")
    wanted, now = [], 1
    for line in record["lines"]:
        if line["type"] == "round_began":
            now = int(line["text"]["en"].split()[-1])
        elif line["type"] in kinds:
            wanted.append([line["type"], now])
    shown = open_page("/replay/").evaluate(step_through, json.dumps(record))
    assert [each for each in shown if each[0] in kinds] == wanted


def test_a_failure_in_showing_is_not_called_damage(open_page):
    page, match = open_page("/replay/"), sample("forest")
    del match["record"]["world"]["everyone"]
    choose(page, match)
    expect(page.locator(".fault")).to_contain_text("Keep the file")


def test_a_refused_file_says_why(open_page):
    page = open_page("/replay/", locale="zh-CN", refusals=[422])
    choose(page, {"format": "turnwright.replay", "format_version": 9})
    expect(page.locator(".fault")).to_contain_text("格式是 9")


def test_a_sandbox_battle_is_exported_and_previewed(open_page):
    page = open_page("/autochess/sandbox/?seed=7")
    page.click("[data-key=random]")
    expect(page.locator(".token")).to_have_count(10)
    page.click("[data-key=fight]")
    slider = page.locator(".transport input")
    slider.fill(slider.get_attribute("max"))
    download = exported(page)
    assert download.suggested_filename == "battle-7.replay.json"
    x, y = load_replay(download.path()).battle.record.states[0].at

    page.goto("/replay/")
    page.set_input_files("input[type=file]", download.path())
    slider.fill("0")
    page.click(f".cell[data-x='{x}'][data-y='{y}']")
    expect(page.locator(".preview .choice")).to_be_visible()


def test_a_saved_run_opens_from_its_address(open_page):
    page = open_page("/replay/")
    runs = "/api/v1/autochess/runs"
    ticket = page.request.post(runs, data={"seed": 1, "difficulty": "easy"}).json()
    run, seat = f"{runs}/{ticket['id']}", {"Authorization": f"Bearer {ticket['token']}"}
    view = page.request.get(run, headers=seat).json()
    while not view["over"]:
        command = {"do": "fight"} if {"do": "fight"} in view["legal"] else view["legal"][0]
        order = {"version": view["version"], "command": command}
        view = page.request.post(f"{run}/commands", data=order, headers=seat).json()
    page.goto(f"/replay/#save={ticket['id']}&kind=run&token={ticket['token']}")
    expect(page.locator(".day-tabs .button")).to_have_count(len(view["results"]))
    expect(page.locator("[data-key=export]")).to_be_visible()
