"""Breaks rule conditions one at a time: python tests/bench/mutate.py RULES COUNT [SEED]

It works on a copy of the project, runs that game's rule tests up to the first failure, and lists
the breaks that no test notices.
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
NOT_RULES = {
    "game",
    "kit",
    "planning",
    "problems",
    "suggestions",
    "threats",
    "umpiring",
    "findings",
}
PATIENCE = 120


def breaks_in(path):
    """Each part of each condition, with the constant that makes it count for nothing."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.BoolOp) and not isinstance(node.values[-1], ast.Constant):
            yield from ((path, part, isinstance(node.op, ast.And)) for part in node.values)
        elif isinstance(node, ast.If | ast.IfExp) and not isinstance(node.test, ast.BoolOp):
            yield path, node.test, False


def broken(source, node, constant):
    lines = source.splitlines(keepends=True)
    start = sum(map(len, lines[: node.lineno - 1])) + node.col_offset
    end = sum(map(len, lines[: node.end_lineno - 1])) + node.end_col_offset
    return source[:start] + str(constant).encode() + source[end:]


def passes(copy, rules):
    command = [sys.executable, "-B", "-m", "pytest", "-xq", f"tests/rules/{rules}"]
    environment = dict(os.environ, PYTHONPATH="")
    try:
        run = subprocess.run(
            command, cwd=copy, env=environment, capture_output=True, timeout=PATIENCE
        )
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


if __name__ == "__main__":
    rules, count, seed = sys.argv[1], int(sys.argv[2]), (sys.argv[3:] or ["0"])[0]
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "project"
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*"))
        assert passes(copy, rules), "the tests fail before anything is broken"
        files = sorted((copy / "engine/wartable/rules" / rules).glob("*.py"))
        every = [each for path in files if path.stem not in NOT_RULES for each in breaks_in(path)]
        caught = 0
        for path, node, constant in Random(seed).sample(every, count):
            source = path.read_bytes()
            path.write_bytes(broken(source, node, constant))
            if passes(copy, rules):
                print(f"{path.name}:{node.lineno}: {ast.unparse(node)} -> {constant}", flush=True)
            else:
                caught += 1
            path.write_bytes(source)
        print(f"{caught} of {count} caught")
