"""The runtime, one published site that all tests and workers share, and a plain host for it."""

import os

import pytest
from filelock import FileLock

from tests.publish.hosting import hosting
from turnwright.publish.errors import CannotFetch
from turnwright.publish.output import publish
from turnwright.publish.runtime.folder import cached_runtime


@pytest.fixture(scope="session")
def runtime():
    """The folder in the user's cache."""
    try:
        return cached_runtime()
    except CannotFetch as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture(scope="session")
def published(content, runtime, tmp_path_factory):
    """The folder of the shipped games' site. Do not change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "published"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            publish(content, folder, runtime)
    return folder


@pytest.fixture
def host():
    """On a port of its own, so a browser has nothing stored for it."""
    with hosting() as host:
        yield host


@pytest.fixture
def address(host, published):
    """The shared site's subfolder. Open `address + "index.html"`."""
    return host.add(published)


# Playwright holds this thread's event loop while it runs, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser():
    from tests.publish.visiting import chromium_for_pyodide

    with chromium_for_pyodide() as started:
        yield started
