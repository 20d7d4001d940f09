"""Kills work part way. A small process does the forking, which costs far more in pytest's own."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import filelock  # noqa: F401 - or else each child would import it, and count the files that it opens

from turnwright.packs import whole_files

DISK_CALLS = {"open", "os.chmod", "os.rename", "os.remove", "os.mkdir", "os.rmdir"}  # Audit events.


def forked(work):
    if child := os.fork():
        return child
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def export(file):
    with whole_files.replacing(file) as stream:
        stream.write(b"rows")


@contextmanager
def killer():
    def killed(work, step, calls=DISK_CALLS):
        """Kills a process that does `work` just before its call number `step`, if it gets there."""
        helper.stdin.write(pickle.dumps((work, step, calls)))
        status = int(helper.stdout.readline())
        assert status in (0, -signal.SIGKILL)
        return status != 0

    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, cwd=root) as helper:
        yield killed


def _exit_status(work, step, calls):
    steps = count()

    def watch(event, _arguments):
        if event in calls and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    child = forked(lambda: (sys.addaudithook(watch), work()))
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    whole_files.sync = lambda _: None
    while sys.stdin.buffer.peek():
        print(_exit_status(*pickle.load(sys.stdin.buffer)), flush=True)
