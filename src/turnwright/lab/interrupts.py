"""Ctrl-C: the first one stops the work, and no later one spoils the tidying up."""

import _thread
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread

INTERRUPTED = 130
_GRACE_SECONDS = 5

_presses = 0


@contextmanager
def stopping_once() -> Iterator[None]:
    """For the whole life of a command's process. After a Ctrl-C it ends with no traceback."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # A job in the background is meant not to hear it.
        return
    sys.unraisablehook = _report_unless_stopping
    try:
        try:
            signal.signal(signal.SIGINT, _press)
            yield
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    except (Exception, KeyboardInterrupt):
        # A library that is cut short, above all as it is imported, may raise anything instead.
        if not _presses:
            raise
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(INTERRUPTED)


def stop_if_asked() -> None:
    """For long loops, since a user's bot or a finalizer may have swallowed the exception."""
    if _presses:
        raise KeyboardInterrupt


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """A Ctrl-C waits for the end of a step that must be whole."""
    before = signal.getsignal(signal.SIGINT)
    if current_thread() is not main_thread() or not callable(before):
        yield
        return
    held: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        for number in held:
            before(number, None)


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile never hear it, and so print no traceback while they import."""
    with holding_ctrl_c():
        if sys.platform == "win32":
            import ctypes

            # Children inherit this setting of the console, where they do not inherit a handler.
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
            try:
                yield
            finally:
                ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
        else:
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # Starting it later would lift the block.
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                yield
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _press(*_: object) -> None:
    global _presses
    _presses += 1
    if _presses == 1:
        raise KeyboardInterrupt
    if _presses == 2:
        # `threading` takes locks, which the interrupted code may hold.
        _thread.start_new_thread(_give_up_waiting, ())


def _give_up_waiting() -> None:
    """As a kill would, which files and workers are ready for."""
    time.sleep(_GRACE_SECONDS)
    os._exit(INTERRUPTED)


def _report_unless_stopping(unraisable: "sys.UnraisableHookArgs") -> None:
    if not _presses:
        sys.__unraisablehook__(unraisable)
