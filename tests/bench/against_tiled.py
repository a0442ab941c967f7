"""Holds the map reader against Tiled itself: python tests/bench/against_tiled.py [MAPS [SEED]]

Needs `tiled` and `tmxrasterizer`. It draws random maps that combine Tiled's features, as .tmx and
as .tmj, and has Tiled save every shipped map again in both forms.
"""

import gzip
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from base64 import b64encode
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

import numpy as np
import pygame

from wartable.content import places
from wartable.content.mapobjects import title_of
from wartable.content.ownmaps import write_map
from wartable.content.pictures import portable
from wartable.core.codec import plain
from wartable.lab.inspecting import purpose_of, with_maps
from wartable.rules import set_up
from wartable.tiled import map_art, picture_box, read_map
from wartable.ui.stamps import draw_plain

HEADLESS = os.environ | {"QT_QPA_PLATFORM": "offscreen"}


def run(*command):
    subprocess.run(list(map(str, command)), env=HEADLESS, check=True, capture_output=True)


def save_again(source, target):
    run("tiled", "--export-map", "json" if target.suffix == ".tmj" else "tmx", source, target)


def picture(rng, path, size):
    """Blocks of colour, some of them magenta and some clear."""
    surface = pygame.Surface(size, pygame.SRCALPHA if path.suffix == ".png" else 0, 32)
    for x in range(0, size[0], 4):
        for y in range(0, size[1], 4):
            colours = [(255, 0, 255), (0, 0, 0, 0), *[tuple(rng.randbytes(3))] * 6]
            surface.fill(rng.choice(colours), (x, y, 4, 4))
    pygame.image.save(surface, path)
    return f'source="{path.name}"' + rng.choice(["", "", ' trans="ff00ff"'])


def tileset(rng, folder, first):
    """Four tiles."""
    width, height = rng.choice([(16, 16), (16, 24), (28, 32), (24, 12)])
    margin, spacing = rng.choice([(0, 0), (1, 2), (3, 0)])
    home = folder / rng.choice([".", "sets"])
    home.mkdir(exist_ok=True)
    body = rng.choice(["", f'<tileoffset x="{rng.randint(-5, 5)}" y="{rng.randint(-5, 5)}"/>'])
    if rng.random() < 0.3:
        for n in range(4):
            image = picture(rng, home / f"t{first}_{n}.png", (8 + 4 * n, 20)).split()[0]
            body += f'<tile id="{n}"><image {image}/></tile>'
    else:
        size = 2 * (width + margin) + spacing, 2 * (height + margin) + spacing
        body += f"<image {picture(rng, home / f't{first}.png', size)}/>"
        if rng.random() < 0.3:
            body += '<tile id="1"><animation><frame tileid="2" duration="900"/></animation></tile>'
    head = f'name="t{first}" tilewidth="{width}" tileheight="{height}"'
    head += f' margin="{margin}" spacing="{spacing}"'
    if home == folder:
        return f'<tileset firstgid="{first}" {head}>{body}</tileset>'
    (home / f"t{first}.tsx").write_text(f"<tileset {head}>{body}</tileset>")
    return f'<tileset firstgid="{first}" source="sets/t{first}.tsx"/>'


def looks(rng):
    options = [
        f'offsetx="{rng.randint(-9, 9)}" offsety="{rng.randint(-9, 9)}"',
        'opacity="0.6"',
        'tintcolor="#ffc080"',
    ]
    return " ".join(
        [o for o in options if rng.random() < 0.25] + ['visible="0"'] * (rng.random() < 0.1)
    )


def layer(rng, folder, shape, depth=0):
    columns, rows, flags, infinite = shape
    kind = rng.random()
    if kind < 0.2 and depth < 2:
        inner = "".join(layer(rng, folder, shape, depth + 1) for _ in range(2))
        return f"<group {looks(rng)}>{inner}</group>"
    if kind < 0.35:
        name = f"p{rng.randrange(10**6)}.{rng.choice(['png', 'bmp'])}"
        repeat = rng.choice(["", "", 'repeatx="1"', 'repeatx="1" repeaty="1"'])
        image = picture(rng, folder / name, (36, 20))
        return f"<imagelayer {looks(rng)} {repeat}><image {image}/></imagelayer>"
    gids = [
        rng.randint(1, 8) | rng.choice(flags) << 28 if rng.random() < 0.7 else 0
        for _ in range(columns * rows)
    ]
    gids[0] = 1
    packed = struct.pack(f"<{len(gids)}I", *gids)
    packing, data = rng.choice(
        [
            ('encoding="csv"', ",".join(map(str, gids))),
            ("", "".join(f'<tile gid="{gid}"/>' for gid in gids)),
            ('encoding="base64" compression="zlib"', b64encode(zlib.compress(packed)).decode()),
            ('encoding="base64" compression="gzip"', b64encode(gzip.compress(packed)).decode()),
        ]
    )
    size = f'width="{columns}" height="{rows}"'
    if infinite:
        data = f'<chunk x="{rng.randint(-18, 3)}" y="{rng.randint(-18, 3)}" {size}>{data}</chunk>'
    return f"<layer {size} {looks(rng)}><data {packing}>{data}</data></layer>"


def random_map(rng, folder):
    columns, rows, infinite = rng.randint(1, 5), rng.randint(1, 5), rng.random() < 0.25
    head = f'width="{columns}" height="{rows}" infinite="{int(infinite)}"'
    head += f' renderorder="{rng.choice(["right", "left"])}-{rng.choice(["up", "down"])}"'
    head += f' tilewidth="{rng.choice([16, 28, 21])}" tileheight="{rng.choice([16, 32, 19])}"'
    if rng.random() < 0.5:
        # With an odd side on axis x, Tiled 1.8 draws tiles that drift off its own grid.
        axis, side = rng.choice([*product("xy", (0, 8, 10)), ("y", 7)])
        head += f' orientation="hexagonal" hexsidelength="{side}"'
        head += f' staggeraxis="{axis}" staggerindex="{rng.choice(["odd", "even"])}"'
        flags = range(16)
    else:
        head, flags = head + ' orientation="orthogonal"', range(0, 16, 2)
    shape = columns, rows, flags if rng.random() < 0.6 else [0], infinite
    body = tileset(rng, folder, 1) + tileset(rng, folder, 5)
    body += "".join(layer(rng, folder, shape) for _ in range(rng.randint(1, 3)))
    (folder / "map.tmx").write_text(f'<map version="1.8" {head}>{body}</map>')
    return folder / "map.tmx"


def weighted(surface):
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4) * 1.0
    pixels[:, :3] *= pixels[:, 3:] / 255
    return pixels


def difference(path):
    """The share of the drawn pixels that differ by more than rounding."""
    theirs, tiled = pygame.image.load(path.with_name("theirs.png")), read_map(path)
    ours = draw_plain(portable(map_art(tiled)), picture_box(tiled))
    pygame.image.save(ours, path.with_name("ours.png"))
    if ours.size != theirs.size:
        return 1.0
    wrong = np.abs(weighted(ours) - weighted(theirs)).max(axis=1) > 4
    return wrong.sum() / max(1, np.count_nonzero(weighted(theirs)[:, 3]))


def compare_pictures(scratch, seeds):
    shares = []
    for seed in seeds:
        (folder := scratch / str(seed)).mkdir()
        path = random_map(random.Random(seed), folder)
        save_again(path, path.with_suffix(".tmj"))
        # Only the .tmx is drawn: Tiled 1.8 forgets that an image repeats when it reads a .tmj.
        run("tmxrasterizer", "--no-smoothing", path, path.with_name("theirs.png"))
        shares.append(max(difference(path.with_suffix(".tmj")), difference(path)))
        if shares[-1] > 0.02:
            print(f"  {path}: {shares[-1]:.1%} of the pixels differ", flush=True)
    same, close = shares.count(0), sum(share <= 0.02 for share in shares)
    print(f"{len(shares)} random maps: {same} the same, {close} within 2% of their pixels")
    return close == len(shares)


def as_played(path):
    """All that a game takes from a map."""
    scenario = purpose_of(read_map(path)).scenario
    return plain(with_maps(scenario, set_up(scenario, {}, 0), [path])[1])


def compare_saves(scratch):
    maps, differing = sorted(places.MAPS.glob("*/*.tmx")), 0
    for path in maps:
        expected = as_played(path)
        for suffix in ".tmx", ".tmj":
            again = scratch / path.with_suffix(suffix).name
            save_again(path, again)
            # Then as the window would save it, and by Tiled once more.
            ours, theirs = (scratch / folder / again.name for folder in ("ours", "theirs"))
            write_map(read := read_map(again), read, ours, title_of(read))
            theirs.parent.mkdir(exist_ok=True)
            save_again(ours, theirs)
            if any(as_played(each) != expected for each in (again, ours, theirs)):
                differing += 1
                print(f"  {again} plays differently")
    print(f"{len(maps)} shipped maps saved again as .tmx and .tmj: {differing} differ")
    return not differing


if __name__ == "__main__":
    count, first = map(int, [*sys.argv[1:], *("200", "0")[len(sys.argv) - 1 :]])
    scratch = Path(tempfile.mkdtemp(prefix="against-tiled-"))
    if not (compare_pictures(scratch, range(first, first + count)) & compare_saves(scratch)):
        sys.exit(1)
    shutil.rmtree(scratch)
