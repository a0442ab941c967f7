"""Reads Natural Earth (public domain): provinces from a GeoPackage, waters from TopoJSON."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

_ENVELOPE_BYTES = (0, 32, 48, 48, 64)


class Province(NamedTuple):
    country: str
    name: str
    shape: Shape


def read_provinces(path: Path) -> list[Province]:
    query = "select adm0_a3, gu_a3, name, geom from states_provinces order by fid"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        rows = database.execute(query).fetchall()
    return [
        Province(nation if country == "GBR" else country, name or "", _shape(blob))
        for country, nation, name, blob in rows
    ]


def _shape(blob: bytes) -> Shape:
    shape = shapely.from_wkb(blob[8 + _ENVELOPE_BYTES[blob[3] >> 1 & 7] :])
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def read_waters(path: Path) -> tuple[Shape, Shape]:
    """The rivers and the lakes."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]

    def lines(layer: str) -> list[shapely.LineString]:
        found = []
        for thing in topology["objects"][layer]["geometries"]:
            runs = thing.get("arcs", [])
            for run in [runs] if thing["type"] == "LineString" else runs:
                if isinstance(run[0], int):
                    steps = [arcs[n] if n >= 0 else arcs[~n][::-1] for n in run]
                    found.append(shapely.LineString(np.concatenate(steps)))
        return found

    lakes = [shapely.Polygon(shore.coords).buffer(0) for shore in lines("lakes")]
    return shapely.MultiLineString(lines("rivers")), shapely.union_all(lakes)


def points(text: str) -> list[tuple[float, float]]:
    """From "x,y x,y ..."."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def polygons(shape: Shape) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]
