"""What maps cost: python tests/bench/map_costs.py [limits] [growth] [frames]

Times are CPU seconds. `limits` runs `wartable check` on files past each limit, a process each.
"""

import json
import math
import os
import re
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from base64 import b64encode
from pathlib import Path
from statistics import quantiles

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from tests.maps.making import area_map, png, sheet, table, thing
from wartable.content.mapfiles import load_map
from wartable.lab.inspecting import inspect_map, purpose_of

ROOT = Path(__file__).resolve().parents[2]
SIZE = 'width="4" height="3" tilewidth="16" tileheight="16"'
TILES = '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>'


def tmx(body):
    return f"<map {SIZE}>{body}</map>"


def objects(body):
    return tmx(f"<objectgroup>{body}</objectgroup>")


def flood(count, side, packed=None):
    data = b64encode(packed or zlib.compress(struct.pack("<I", 1) * side**2)).decode()
    packing = 'encoding="base64" compression="zlib"'
    return f'<layer width="{side}" height="{side}"><data {packing}>{data}</data></layer>' * count


def bomb():
    packer, zeros = zlib.compressobj(), bytes(10**7)
    return b"".join(packer.compress(zeros) for _ in range(100)) + packer.flush()


def polygon(points):
    return f'<polygon points="{" ".join(f"{n},{n % 7}" for n in range(points))}"/>'


def tmj(**layer):
    return json.dumps({"width": 4, "height": 3, "tilewidth": 9, "tileheight": 9, "layers": [layer]})


LAUGHS = "".join(f'<!ENTITY a{n} "{f"&a{n - 1};" * 10}">' for n in range(1, 10))
PAST_LIMITS = {
    "a file of 100 MB": lambda: tmx(" " * 10**8),
    "3 million elements": lambda: tmx("<a/>" * 3_000_000),
    "a million attributes": lambda: tmx(
        f"<a {' '.join(f'a{n}={chr(34) * 2}' for n in range(10**6))}/>"
    ),
    "4 million JSON lists": lambda: tmj(type="tilelayer", data=[[]] * 3_900_000),
    "entities that expand to 3 GB": lambda: (
        f'<!DOCTYPE map [<!ENTITY a0 "lol">{LAUGHS}]>{tmx("&a9;")}'
    ),
    "a layer that unpacks to 1 GB": lambda: tmx(TILES + flood(1, 770) + flood(1, 770, bomb())),
    "900 layers of a million cells": lambda: tmx(TILES + flood(900, 1000)),
    "8 million cells in a layer of 12": lambda: tmx(
        f'<layer><data encoding="csv">{"1," * 7_900_000}</data></layer>'
    ),
    "nesting 100,000 deep": lambda: tmx("<group>" * 10**5 + "</group>" * 10**5),
    "JSON nesting 100,000 deep": lambda: '{"layers":' + "[" * 10**5 + "]" * 10**5 + "}",
    "200,000 objects": lambda: objects("<object/>" * 200_000),
    "200,000 JSON objects": lambda: tmj(type="objectgroup", objects=[{"x": 1}] * 200_000),
    "a million points in a polygon": lambda: objects(f"<object>{polygon(10**6)}</object>"),
    "340,000 JSON points": lambda: tmj(
        type="objectgroup", objects=[{"polygon": [{"x": 1, "y": 2}] * 340_000}]
    ),
    "a template of 9,000 points, 9,000 times": lambda: objects('<object template="t.tx"/>' * 9000),
    "9,000 shapes on a table": lambda: table(thing("wood", 1, 1, 2, 2) * 9000),
    "1.2 million tiles on a table": lambda: table("").replace(
        "<obj", TILES + flood(1, 1090) + "<obj"
    ),
    "an image of 30,000 x 30,000": lambda: tmx(
        TILES + flood(1, 1090) + '<imagelayer><image source="huge.png"/></imagelayer>'
    ),
}


def write_cases(folder):
    (folder / "t.png").write_bytes(png(16, 16))
    (folder / "huge.png").write_bytes(png(30_000, 30_000))
    (folder / "t.tx").write_text(f"<template><object>{polygon(9000)}</object></template>")
    for number, text in enumerate(PAST_LIMITS.values()):
        (folder / f"{number}.tmx").write_text(text())


def limits(folder):
    # In a process of its own: a child's peak memory begins at its parent's.
    subprocess.run([sys.executable, __file__, "--write", folder], check=True)
    for number, name in enumerate(PAST_LIMITS):
        command = sys.executable, "-m", "wartable", "check", folder / f"{number}.tmx"
        child = subprocess.Popen(command, cwd=ROOT / "engine", stderr=subprocess.PIPE, text=True)
        said = child.stderr.read().strip().rpartition(".tmx: ")[2]
        _, status, used = os.wait4(child.pid, 0)
        assert os.waitstatus_to_exitcode(status) == 2, name
        seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
        print(f"{name}: {seconds:.2f} s, {megabytes:.0f} MB: {said[-75:]}", flush=True)


def blob(kind, x, y, radius, **properties):
    turns = (math.tau * n / 40 for n in range(40))
    points = [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in turns]
    return thing(kind, points=points, **properties)


def sector(times):
    kinds, across = ("wood", "field", "building", "contour"), round(math.sqrt(24 * times))
    pitch, pieces = 72 / across, []
    for n in range(16 * times):
        at = (n % across + 0.5) * pitch, (n // across + 0.5) * pitch * 0.95
        pieces.append(blob(kinds[n % 4], *at, 0.4 * pitch, height=1))
    return table("".join(pieces))


def lands(times):
    """Squares with 150 points each, as many as the shipped map has spaces."""
    across, spaces = round(math.sqrt(130 * times)), []
    edge = [n / 38 * 5 for n in range(38)]
    ring = [(d, 0) for d in edge] + [(5, d) for d in edge]
    ring += [(5 - x, 5 - y) for x, y in ring]
    for n in range(130 * times):
        points = [(x + n % across * 5, y + n // across * 5) for x, y in ring]
        spaces.append(thing("land", points=points, name=f"Land {n}", status="minor"))
    return area_map("".join(spaces), 5 * across, 5 * across + 10)


GROWING = {
    "mapsheet": lambda times: sheet(["." * (7, 27)[times > 1]] * (10, 26)[times > 1], layers=12),
    "sector": sector,
    "map of spaces": lands,
}


def grown(folder, name, times):
    path = folder / f"{name} {times}.tmx"
    path.write_text(GROWING[name](times))
    return path


def growth(folder):
    for name in GROWING:
        costs = []
        for times in 1, 10:
            path, tries = grown(folder, name, times), []
            purpose = purpose_of(load_map(path))
            for _ in range(4):
                start = time.process_time()
                assert inspect_map(load_map(path), purpose).board
                tries.append(time.process_time() - start)
            costs.append(min(tries))
        usual, large = costs
        print(f"{name}: {usual:.3f} s, ten times as large {large:.3f} s: {large / usual:.1f} times")


def intricate_world(path):
    """The shipped map, with about ten times its points."""
    import shapely

    def finer(found):
        ring = shapely.LineString([tuple(map(float, at.split(","))) for at in found[1].split()])
        points = shapely.segmentize(ring, 2.0).coords
        if not shapely.Polygon([(round(x), round(y)) for x, y in points]).is_valid:
            return found[0]  # The reader rounds, which would make a sharp corner cross itself.
        return f'<polygon points="{" ".join(f"{round(x)},{round(y)}" for x, y in points)}"'

    text = (ROOT / "maps/europe_1914/europe_1914.tmx").read_text("utf-8")
    path.write_text(re.sub('<polygon points="(.*?)"', finer, text), "utf-8")
    return path


def frame_times(window, ground):
    """The main thread's CPU time for each frame of panning and zooming."""
    import pygame

    while ground().is_painting:
        window.frame()
        time.sleep(0.02)
    middle, times = (700, 500), []
    window.point(middle)
    for turns in 3, 3, -2, -4:
        events = [pygame.Event(pygame.MOUSEWHEEL, x=0, y=turns, precise_y=float(turns))]
        events.append(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=middle, button=2))
        for n in range(60):
            at = round(700 + 200 * math.sin(n / 9)), round(500 + 150 * math.sin(n / 14))
            events.append(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(3, 2), buttons=(0, 1, 0)))
        events.append(pygame.Event(pygame.MOUSEBUTTONUP, pos=middle, button=2))
        for event in events:
            pygame.event.post(event)
            start = time.thread_time()
            window.frame()
            times.append(1000 * (time.thread_time() - start))
            time.sleep(0.008)
    cuts = quantiles(times, n=100)
    return f"median {cuts[49]:.1f} ms, 95% {cuts[94]:.1f} ms, longest {max(times):.1f} ms"


def frames(folder):
    os.environ["WARTABLE_HOME"] = str(folder / "home")
    import pygame

    from tests.ui.driver import Driver
    from wartable.lab.inspecting import with_maps
    from wartable.rules import map_rules_named, set_up
    from wartable.ui.app import App
    from wartable.ui.screens.home import Home
    from wartable.ui.screens.map_preview import open_map
    from wartable.ui.table import opening

    cover = pygame.image.load(ROOT / "assets/covers/hold_the_line.jpg")
    pygame.image.save(pygame.transform.scale(cover, (8640, 5760)), folder / "photo.jpg")
    text = re.sub('(tilewidth|tileheight|value)="10"', r'\1="120"', table("", image="photo.jpg"))
    (folder / "photograph of 50 megapixels.tmx").write_text(text)
    paths = [grown(folder, name, 10) for name in GROWING]
    paths.append(intricate_world(folder / "Europe with ten times the points.tmx"))
    app = App(Home, (1920, 1080))
    window = Driver(app)
    for path in *paths, folder / "photograph of 50 megapixels.tmx":
        open_map(app, path)
        window.until(lambda: app.screen.canvas)
        print(f"{path.stem}, preview:", frame_times(window, lambda: app.screen.canvas.ground))
        is_sound, scenario = (
            app.screen.desk.opened.inspection.is_sound,
            app.screen.desk.opened.purpose.scenario,
        )
        app.pop()
        if is_sound:
            _, setup = with_maps(
                scenario,
                set_up(scenario, {}, 0),
                [path] * min(3, map_rules_named(scenario.rules).most),
            )
            opening.start(app, setup, ["human"] * len(setup.seats))
            window.wait()
            print(f"{path.stem}, table:", frame_times(window, lambda: app.screen.board), flush=True)
            app.go_home()
    app.close()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        sys.exit(write_cases(Path(sys.argv[2])))
    with tempfile.TemporaryDirectory() as scratch:
        for part in limits, growth, frames:
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(Path(scratch))
