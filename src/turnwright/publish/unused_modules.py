"""The modules that a site leaves out, since no game can come to import them."""

from pathlib import PurePosixPath

_STANDARD = """
    _aix_support _android_support _apple_support _ios_support _markupbase _osx_support _pydatetime
    _pydecimal _pyio _pyrepl antigravity argparse bdb cProfile cmd code compileall configparser
    ctypes dbm doctest email filecmp fileinput ftplib getopt getpass html http idlelib imaplib
    mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib
    profile pstats pyclbr pydoc pydoc_data rlcompleter runpy sched shelve smtplib socketserver
    stringprep symtable tabnanny tarfile this timeit tomllib trace turtle unittest urllib/request
    urllib/robotparser wave webbrowser wsgiref xml xmlrpc zipapp
    asyncio/__main__ asyncio/proactor_events asyncio/tools asyncio/windows_events
    asyncio/windows_utils concurrent/futures/interpreter concurrent/futures/process
    importlib/_bootstrap importlib/_bootstrap_external statistics tracemalloc zipimport
    concurrent/interpreters encodings logging/config logging/handlers pyodide/console pyodide/http
"""
_PYDANTIC = "pydantic/color pydantic/experimental pydantic/mypy pydantic/networks pydantic/v1"
_OURS = """
    turnwright/forest/encoding turnwright/packs/autochess/warnings turnwright/packs/sheets
"""
_UNUSED = frozenset(f"{_STANDARD} {_PYDANTIC} {_OURS}".split())
# Needed all the same, from packages above.
_SPARED = (
    "email/__init__",
    "encodings/__init__",
    "encodings/aliases",
    "encodings/utf_",
    "encodings/ascii",
    "encodings/cp437",
    "encodings/latin_1",
    "encodings/unicode_escape",
)


def is_unused(path: str) -> bool:
    """`path` is a module's file, from the folder that is searched for imports."""
    module = PurePosixPath(path).with_suffix("")
    is_listed = any(str(name) in _UNUSED for name in (module, *module.parents))
    return is_listed and not path.startswith(_SPARED)
