"""Spoils maps at random, and reports any that is neither read nor plainly refused.

    python tests/bench/fuzz_maps.py [ROUNDS [FIRST_SEED]]

Each is read, inspected and saved again. One in ten is also drawn, and if it is sound, set up.
"""

import json
import os
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from pygame import Rect

from tests.maps.making import area_map, png, sheet, starter, table, thing
from wartable.content import ownmaps
from wartable.content.arranging import Arrangement
from wartable.content.mapfiles import load_map
from wartable.core.errors import BadInput
from wartable.core.referee import Referee
from wartable.core.scene import TableBoard
from wartable.lab.inspecting import inspect_map, purpose_of, with_maps
from wartable.rules import rules_named, set_up
from wartable.ui.mapping.sheet import sheet_of

WORDS = (
    *("", " ", "0", "1", "-1", "2", "0.001", "0.5", "7", "90", "240", "999", "1e9", "1e-9", "-1e9"),
    *("nan", "inf", "1,5", "4294967295", "true", "é", "..", "/", "\\", "a" * 300, "&#10;", "p.png"),
    *(
        "contour",
        "pad",
        "boat",
        "river",
        "ford",
        "road",
        "objective",
        "rocks",
        "land",
        "sea",
        "link",
    ),
    *(
        "water",
        "stream",
        "height",
        "kind",
        "hill",
        "island",
        "terrain",
        "t.tx",
        "map.tmx",
        "hexagonal",
    ),
    *("class", "list", "file", "int", "bool", "0,0", "0,0 1,1", "0,0 9,0 9,9", "0,0 1e9,0 0,1e9"),
)
ATTRIBUTES = "x y width height rotation gid template offsetx opacity repeatx infinite type visible"
VALUES = (*WORDS, None, True, 0, -1, 3, 0.5, 1e300, 10**30, [], [[]], {}, [{}], "\0", "\ud800")
SQUARE = [{"x": x, "y": y} for x, y in ((0, 0), (90, 0), (90, 90), (0, 90))]
JSON = {
    **{"width": 24, "height": 24, "tilewidth": 10, "tileheight": 10, "nextobjectid": 3},
    "properties": [{"name": "pixels_per_inch", "type": "int", "value": 10}],
    "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "p.png"}],
    "layers": [
        {"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]},
        {"type": "group", "layers": [{"type": "imagelayer", "image": "p.png"}]},
        {"type": "objectgroup", "objects": [{"id": 1, "type": "wood", "x": 9, "polygon": SQUARE}]},
        {"type": "objectgroup", "objects": [{"id": 2, "template": "t.tx", "x": 99}]},
    ],
}


def originals():
    line = {"points": [(1, 1), (30, 30)], "shape": "polyline"}
    river = thing("river", 0, 20, 72, 4) + thing("ford", 30, 18, 5, 8)
    spaces = thing("land", 0, 0, 5, 5, status="minor") + thing("sea", 5, 0, 5, 5)
    return [
        *map(starter, ("island", "sector", "hill")),
        table(river + '<object template="t.tx" x="50"/>', image="p.png"),
        table(thing("objective", 11, 11, 2, 2) + thing("rocks", 2, 2, 3, 3), 24, 24),
        sheet(["..f.", ".~..", "....", "f..."]),
        sheet(["    "] * 4, thing("forest", 1, 1, 20, 20) + thing("road", **line), image="p.png"),
        area_map(spaces + thing("link", points=[(1, 1), (7, 1)], shape="polyline"), image="p.png"),
        json.dumps(JSON),
    ]


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def spoilt(rng, text):
    if text.startswith("{"):
        holder, key = rng.choice(list(slots(document := json.loads(text))))
        holder[key] = rng.choice(VALUES)
        return json.dumps(document)
    way = rng.random()
    if way < 0.55:
        start, end = rng.choice([found.span(1) for found in re.finditer('="(.*?)"', text)])
        return text[:start] + rng.choice(WORDS) + text[end:]
    if way < 0.7:
        found = rng.choice(list(re.finditer(r"\d+", text)))
        return (
            text[: found.start()]
            + str(rng.randrange(10 ** rng.randint(1, 4)))
            + text[found.end() :]
        )
    if way < 0.9:
        found, key = (
            rng.choice(list(re.finditer(r"<\w+ [^>]*", text))),
            rng.choice(ATTRIBUTES.split()),
        )
        tag = re.sub(f' {key}=".*?"', "", found[0]).replace(
            " ", f' {key}="{rng.choice(WORDS)}" ', 1
        )
        return text[: found.start()] + tag + text[found.end() :]
    found = rng.choice(list(re.finditer(r"(?s)<(object|layer) .*?</\1>|<\w+ [^>]*/>|$", text)))
    return text[: found.start()] + found[0] * rng.choice((0, 2)) + text[found.end() :]


def use(path, thoroughly):
    purpose = purpose_of(tiled := load_map(path))
    inspection, edited = inspect_map(tiled, purpose), tiled
    if isinstance(inspection.board, TableBoard) and (arrangement := Arrangement(tiled)).pieces:
        edited = arrangement.doubled(next(iter(arrangement.pieces)), 10**6).tiled
    ownmaps.write_map(tiled, edited, path.with_name("again.tmx"), "Again")
    if thoroughly and (inspection.board or inspection.is_sound):
        sheet_of(tiled, inspection).marked.paint(Rect(0, 0, 200, 160), 4)
    if thoroughly and purpose and inspection.is_sound:
        _, setup = with_maps(purpose.scenario, set_up(purpose.scenario, {}, 0), [path])
        Referee(rules_named(setup.rules).start(setup), ["human"] * len(setup.seats)).begin()
    return "sound" if inspection.is_sound else "faulty"


def fuzz(folder, seeds):
    (folder / "p.png").write_bytes(png(32, 32))
    (folder / "t.tx").write_text(f"<template>{thing('wood', 1, 1, 4, 4, height=1)}</template>")
    texts, outcomes, seen, slowest = originals(), Counter(), set(), (0, 0)
    for seed in seeds:
        text = (rng := random.Random(seed)).choice(texts)
        for _ in range(rng.randint(1, 3)):
            text = spoilt(rng, text)
        content = bytearray(text.encode(rng.choice(["utf-8"] * 9 + ["utf-16"])))
        if rng.random() < 0.05:
            content[rng.randrange(len(content))] = rng.randrange(256)
        (path := folder / "map.tmx").write_bytes(content)
        start = time.process_time()
        try:
            outcomes[use(path, thoroughly=seed % 10 == 0)] += 1
        except BadInput:
            outcomes["refused"] += 1
        except Exception as error:
            outcomes["crashed"] += 1
            *_, last = (
                f for f in traceback.extract_tb(error.__traceback__) if "wartable" in f.filename
            )
            if (where := f"{Path(last.filename).name}:{last.lineno}") not in seen:
                seen.add(where)
                path.rename(path.with_stem(str(seed)))
                print(f"{path.with_stem(str(seed))}: {where}: {error!r:.150}", flush=True)
        slowest = max(slowest, (time.process_time() - start, seed))
    print(dict(outcomes), "the slowest took {:.1f} s (seed {})".format(*slowest))
    return outcomes["crashed"]


if __name__ == "__main__":
    rounds, first = map(int, [*sys.argv[1:], *("10000", "0")[len(sys.argv) - 1 :]])
    sys.exit(bool(fuzz(Path(tempfile.mkdtemp(prefix="fuzz-maps-")), range(first, first + rounds))))
