"""Runs every check, installing what they need first. Arguments go to pytest."""

# ruff: noqa: PTH118, PTH120, RUF005, UP036
# Any Python must be able to parse this file.
import os
import subprocess
import sys

CHECKS = [
    ("ruff check", ["-m", "ruff", "check"]),
    ("ruff format", ["-m", "ruff", "format", "--check"]),
    ("mypy", ["-m", "mypy"]),
    ("import-linter", ["-c", "from importlinter.cli import lint_imports_command as run; run()"]),
]
TESTS = ["-m", "pytest", "-n", "auto"] + sys.argv[1:]


def run_all(root, environment):
    """The tests start beside the other checks, and report last. Gives whether any failed."""
    given = {"cwd": root, "env": environment}
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    tests = subprocess.Popen([sys.executable] + TESTS, **dict(given, **piped))
    failed = []
    for name, command in CHECKS:
        announce(name, failed)
        if subprocess.call([sys.executable] + command, **given):
            failed.append(name)
    announce("pytest", failed)
    for output in iter(tests.stdout.read1, b""):
        sys.stdout.buffer.write(output)
        sys.stdout.flush()
    return bool(tests.wait() or failed)


def announce(name, failed):
    """Earlier failures are named here, so that pytest's summary can be the last line."""
    note = " (failed so far: " + ", ".join(failed) + ")" if failed else ""
    sys.stdout.write("== " + name + note + "\n")
    sys.stdout.flush()


if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("wartable needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    root = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
    engine = os.path.join(root, "engine")
    sys.path.insert(0, engine)

    from bootstrap import ensure_dependencies

    ensure_dependencies(root, __file__, extra="dev")

    search_path = os.pathsep.join(filter(None, [engine, os.environ.get("PYTHONPATH")]))
    environment = dict(os.environ, PYTHONPATH=search_path)
    sys.exit(1 if run_all(root, environment) else 0)
