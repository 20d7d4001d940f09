"""Compiles the rules with mypyc when a wheel is built. The rest is in pyproject.toml.

TURNWRIGHT_CORE=python skips compiling. TURNWRIGHT_CORE=compiled fails without a C compiler,
where the default falls back to pure Python. An error from mypyc always fails the build.
TURNWRIGHT_OPTIMIZE=0 compiles the same C much sooner, into a slower core.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/turnwright")
COMPILED = [
    "core/arguments.py",
    "core/command_table.py",
    "core/grid.py",
    "core/rng.py",
    "forest/rules/**/*.py",
    "forest/bots/**/*.py",
    "forest/encoding/**/*.py",
    "autochess/battle/**/*.py",
    "autochess/run/**/*.py",
    "autochess/bots/**/*.py",
]
# These hold subclasses of plain Python classes, and nothing that needs speed.
NEVER_COMPILED = {"__init__.py", "errors.py", "events.py"}
# The rules are many small functions in many files, and these let the compiler inline across them.
WHOLE_PROGRAM = ["-flto=auto", "-O3", "-fvisibility=hidden", "-fno-plt"]
# mypyc's error handling makes a small function look large. Only GCC takes these.
MORE_INLINING = [
    "--param=max-inline-insns-auto=150",
    "--param=inline-unit-growth=120",
    "--param=large-function-growth=300",
]
# Most of mypyc's C handles errors and big integers. Told that those calls are rare, the compiler
# moves them out of line, and far more of the rules fit in the processor's cache.
RARE_CALLS = """
struct _object;
#define RARE __attribute__((cold))
#define TEXT const char *
#define TAGGED __SIZE_TYPE__
RARE void CPy_AddTraceback(TEXT, TEXT, int, struct _object *);
RARE void CPy_AttributeError(TEXT, TEXT, TEXT, TEXT, int, struct _object *);
RARE void CPy_TypeError(TEXT, struct _object *);
RARE void CPy_TypeErrorTraceback(TEXT, TEXT, int, struct _object *, TEXT, struct _object *);
RARE void CPy_Raise(struct _object *), PyErr_SetString(struct _object *, TEXT);
RARE void CPyTagged_IncRef(TAGGED), CPyTagged_DecRef(TAGGED);
RARE _Bool CPyTagged_IsEq_(TAGGED, TAGGED), CPyTagged_IsLt_(TAGGED, TAGGED);
RARE TAGGED CPyTagged_Add_(TAGGED, TAGGED), CPyTagged_Subtract_(TAGGED, TAGGED);
RARE TAGGED CPyTagged_Multiply_(TAGGED, TAGGED), CPyTagged_FloorDivide_(TAGGED, TAGGED);
RARE TAGGED CPyTagged_Remainder_(TAGGED, TAGGED), CPyTagged_BitwiseLongOp_(TAGGED, TAGGED, char);
RARE TAGGED CPyTagged_Lshift_(TAGGED, TAGGED), CPyTagged_Rshift_(TAGGED, TAGGED);
RARE TAGGED CPyTagged_Negate_(TAGGED), CPyTagged_FromInt64(__INT64_TYPE__);
RARE __INT64_TYPE__ CPyLong_AsInt64_(struct _object *);
#undef RARE
#undef TEXT
#undef TAGGED
"""


class ParallelBuild(build_ext):
    """setuptools shares out whole extensions, but nearly all the C here belongs to one."""

    def build_extensions(self) -> None:
        compile_in_turn = self.compiler.compile
        if self.compiler.compiler_type == "unix":
            self.parallel = os.cpu_count()

            def compile_together(sources: list[str], **options: object) -> list[str]:
                jobs = [pool.submit(compile_in_turn, [source], **options) for source in sources]
                return [built for job in jobs for built in job.result()]

            self.compiler.compile = compile_together
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            super().build_extensions()


def can_compile(scratch: Path, flags: list[str]) -> bool:
    """Whether a C compiler, a linker and Python's headers are all there, and take these flags."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    probe = Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
    command = build_ext(Distribution({"ext_modules": [probe]}))
    command.force = True
    command.build_lib = command.build_temp = str(scratch / "probe")
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def extensions(scratch: Path) -> list[Extension]:
    core = os.environ.get("TURNWRIGHT_CORE", "")
    if core not in ("", "python", "compiled"):
        sys.exit(f"TURNWRIGHT_CORE must be python or compiled, not {core!r}")
    # An editable install stays pure, so that an edit takes effect at once.
    if core == "python" or "bdist_wheel" not in sys.argv:
        return []
    if sys.implementation.name != "cpython" or not can_compile(scratch, []):
        if core == "compiled":
            sys.exit("TURNWRIGHT_CORE=compiled needs CPython, its headers and a C compiler")
        print(
            "warning: no working C compiler, so Turnwright gets its pure Python core: "
            "the same games, simulated more slowly",
            file=sys.stderr,
        )
        return []

    from mypyc.build import include_dir, mypycify

    optimize = os.environ.get("TURNWRIGHT_OPTIMIZE") != "0"
    paths = {path for pattern in COMPILED for path in PACKAGE.glob(pattern)}
    modules = sorted(str(path) for path in paths if path.name not in NEVER_COMPILED)
    built = mypycify(
        # The project's mypy settings name a plugin that the build does not install.
        ["--config-file=", f"--cache-dir={scratch / 'mypy'}", *modules],
        opt_level="2" if optimize else "0",
        debug_level="0",
        # Each file reads the same long headers, which is most of the work unless it is optimized.
        multi_file=optimize,
        group_name="_turnwright_rules",
        target_dir=str(scratch / "c"),
    )
    flags: list[str] = []
    for more in (WHOLE_PROGRAM, MORE_INLINING) if optimize else ():
        flags += more if can_compile(scratch, [*flags, *more, "-Werror"]) else []
    rare = scratch / "rare_calls.h"
    rare.write_text(RARE_CALLS)
    # Tried against mypyc's own declarations, which another release might change.
    hints = ["-include", str(rare)]
    trial = [*hints, "-include", str(Path(include_dir(), "CPy.h"))]
    flags += hints if flags and can_compile(scratch, trial) else []
    # On one long file, looking for this takes three quarters of GCC's time.
    quick = ["-Wno-misleading-indentation"]
    flags += quick if can_compile(scratch, quick) else []
    for extension in built:
        # A warning from a newer compiler must not stop an install.
        extension.extra_compile_args = [a for a in extension.extra_compile_args if a != "-Werror"]
        extension.extra_compile_args += flags
        extension.extra_link_args += flags
    return built


# A fresh folder each time: files left by an earlier build would end up in the wheel.
with TemporaryDirectory() as folder:
    setup(
        ext_modules=extensions(Path(folder)),
        cmdclass={"build_ext": ParallelBuild},
        options={"build": {"build_base": str(Path(folder, "build"))}},
    )
