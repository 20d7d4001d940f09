"""Jobs that a worker can import."""

import os
import time


def hold(folder):
    """Tells its process's id, and goes on until the folder has a file `go`."""
    (folder / f"{os.getpid()}.pid").touch()
    while not (folder / "go").exists():
        time.sleep(0.01)
    return os.getpid()


def holder_in(folder):
    """The id of the process in which `hold` runs, once it does."""
    deadline = time.monotonic() + 60
    while not (files := list(folder.glob("*.pid"))):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return int(files[0].stem)
