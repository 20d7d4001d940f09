"""Plays both games to their ends in WebKit and Firefox, at a phone's size, on 127.0.0.1."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.common import WebDriverException

from tests.other_browsers.drivers import BROWSERS
from tests.other_browsers.games import play_a_match, play_a_run
from tests.other_browsers.visit import PATIENCE_SECONDS, Visit
from tests.serving import serving
from turnwright.packs.content import load_content
from turnwright.server import create_app


def faults_in(browser, language, pictures):
    pictures.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        serving(create_app(load_content(), Path(folder) / "data")) as site,
        BROWSERS[browser](Path(folder)) as driver,
    ):
        driver.command_executor.client_config.timeout = PATIENCE_SECONDS
        visit = Visit(driver, site, pictures)
        visit.open("/")
        visit.offered("language")
        if not driver.execute_script("return document.documentElement.lang").startswith(language):
            visit.press("language")
        visit.look("home", scrolls=True)
        for play in (play_a_match, play_a_run):
            try:
                print(f"{browser} {driver.capabilities['browserVersion']}: {play(visit)}")
            except WebDriverException as error:
                visit.faults.append(f"{play.__name__}: {error.msg}")
                visit.picture(f"{play.__name__}-stuck")
        return [f"{browser}: {fault}" for fault in visit.faults]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.other_browsers", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    parser.add_argument("--language", choices=("en", "zh"), default="en")
    parser.add_argument("--pictures", type=Path, default=Path("build/browsers"), metavar="FOLDER")
    given = parser.parse_args()
    faults = []
    for browser in [given.only] if given.only else BROWSERS:
        faults += faults_in(browser, given.language, given.pictures / browser)
    print(*faults, f"Faults: {len(faults)}. The pictures are in {given.pictures}.", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
