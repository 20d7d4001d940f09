"""Finds the system's Chromium, and starts no more of it than pages need."""

import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import SLOW

# The first is the same engine without a browser's windows, and takes a third of the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# Each of these starts a process for every fresh profile.
UNSEEN = (
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
)
# Our list takes the place of Playwright's, so it repeats what automation and a closed network need.
IN_THE_WAY = (
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "RenderDocument",
)
# A page loads dozens of files, and each would pass through one more process and one more thread.
SHORT_CUTS = ("--in-process-gpu", "--enable-features=NetworkServiceInProcess2")
DETOURS = ("BackgroundResourceFetch",)
SHARED_MEMORY, ENOUGH_BYTES = Path("/dev/shm"), 2**30
# Scripts run too briefly to repay an optimising compiler, or the waking of other threads.
BRIEF_SCRIPTS = (
    "--single-threaded --no-maglev --no-turbofan --no-flush-bytecode"
    " --min-semi-space-size=16 --initial-old-space-size=256 --no-memory-reducer"
)


@contextmanager
def chromium(brief=True):
    """Not `brief` for pages that run Pyodide, which needs the compilers."""
    expect.set_options(timeout=SLOW)  # Other tests may have the cores.
    with sync_playwright() as playwright, closing(launch(playwright, brief)) as browser:
        yield browser


def launch(playwright, brief=True):
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need Chromium or Chrome on PATH.")
    features = ",".join(UNSEEN + IN_THE_WAY + DETOURS)
    flags = ["--disable-gpu", "--process-per-site", f"--disable-features={features}"]
    return playwright.chromium.launch(
        executable_path=path,
        args=[*flags, *SHORT_CUTS, *([f"--js-flags={BRIEF_SCRIPTS}"] if brief else [])],
        ignore_default_args=["--disable-dev-shm-usage"] if _has_shared_memory() else [],
    )


def _has_shared_memory():
    """Playwright has Chromium use files on disk instead, since a container may have too little."""
    return SHARED_MEMORY.is_dir() and shutil.disk_usage(SHARED_MEMORY).free > ENOUGH_BYTES
