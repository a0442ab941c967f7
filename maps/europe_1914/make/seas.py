"""The sea zones: ruled outlines, which the land covers."""

from collections import Counter

import shapely
from shapely.geometry.base import BaseGeometry as Shape

from . import projection
from .lands import GRID
from .sources import points, polygons

# A corner is "x,y" on the sheet, "@longitude,latitude", or "!longitude,latitude" for the nearest
# place where a frontier meets the coast ("?x,y" likewise). Earlier zones take ground from later.
_ZONES = {
    "31": "1410,830 1458,830 1458,1028 1410,1028",
    "32": "1458,830 1504,830 1504,1028 1458,1028",
    "33": "1504,830 1668,830 1668,1028 1504,1028",
    "": "1402,822 1680,822 1680,1040 1402,1040",
    "30": "@45,48 @56,48 @56,35.5 @47,35.5 @45,42",
    "21": "!28,42 @31,42.8 @38,42.6 !41.5,41.5 @43,41.4 @41,48.5 @27,48 @26,43",
    "18": "!15.2,41.9 @16,42.35 !18.5,42.4 @19,44 @14,47 @11,45.5 @12.5,43.3 @14,42",
    "28": "!43.25,11.5 @44.8,14 @45,20 @36,30.3 @32.3,30.4 @30,25 @38,11",
    "19": "!26.8,39.1 @25.7,38.5 @27.2,34.6 @27.5,30.3 @32,30.3 @36.5,30.3 @37.5,37.5 @29,39",
    "20": "@22.4,37.2 @23.9,35.35 @26,35.15 @27.2,34.6 @44,38 @43,44 @22,42 @22,39 @23.3,38.3",
    "17.3": "!7.5,43.8 @7.9,43.35 @10,43.4 @10.2,41.5 @9.2,41.3 @7.3,41.1 @7.3,38.4 "
    "@11.4,38.1 @13,37.8 @15,37.9 @15.9,38.2 @16.4,38.8 @16,40.5 @12,44 @8,45",
    "17.6": "@11.4,38.1 @12.4,35.5 !11.5,33.1 @11,29 @29,29 @29,43 @13,43",
    "16": "@-5.5,36.6 @-5.5,35.2 @-2,33 @13,31 @13,45 @2,44.5 @-1,41",
    "15": "@-4,48.3 @-8,47.6 @-7,43 @0,42.5 @1,47.5",
    "8": "@-8,47.6 @-8.5,52.2 @-7.6,54.7 @-8.3,56 @-4.8,56.5 @-3.2,55.5 @-1.5,53 @-0.6,51.2 "
    "@0.7,49.5 @0,47.5 @-4,48.3",
    "12": "!21.2,55.25 @16,56.8 @14,60 @20,67 @27,66.5 @33,60 @26,55",
    "11": "!11.3,59.05 @10.8,58.7 @10.9,58 @11.4,57.3 @11.8,55.5 @11.5,54.8 !11.2,54 @11.2,53 "
    "@23,53 @23,58 @13,60",
    "10": "!3.6,51.6 @2.7,52.4 @3.4,57.4 @6.8,58.8 @10,61 @14,60 @13,52 @6,51.5",
    "9": "@-3,57.1 @0,58.6 @3.4,57.4 @6,52 @3,49 @-3,49 @-4,56",
    "6": "!30.8,69.8 1200,0 1680,0 1680,170 @35,62 @28,68",
    "5": "@0,58.6 570,0 1300,0 @32,67 @25,67 @8,58 @3.4,57.4",
    "4": "@-8.3,56 385,0 640,0 @2,58 @-4,55",
    "3": "@-9,53.3 262,250 215,0 420,0 @-6,54",
    "7": "@-9,53.3 262,250 262,495 @-8.2,42.7 @-4,43 @-4,54",
    "1": "?144,338 138,372 212,372 212,505 12,505 12,372 100,345",
    "2": "0,0 300,0 300,495 262,495 258,540 212,470 0,470",
    "14": "262,495 258,540 205,715 !-14.8,25 @0,25 @0,44",
    "13": "0,400 300,400 300,715 205,715 0,745",
    "22": "0,600 @-5,28 @-10,9 330,1040 0,1040",
    "23": "!4.6,6.1 580,1040 200,1040 @-10,12 @4,12",
    "24": "!16.5,-28.6 700,1040 400,1040 @2,10 @22,10",
    "25": "!32.9,-26.9 1090,1040 600,1040 @20,-20",
    "26": "!41.5,-1.7 1310,935 1330,1040 900,1040 @30,0",
    "27": "@55,20 1490,830 1490,1040 1000,1040 @35,16",
    "29": "@44,33 1680,560 1680,900 1400,900 @48,20",
}


def seas(lands: dict[str, Shape]) -> dict[str, Shape]:
    land = shapely.union_all(list(lands.values()))
    corners = Counter(
        (x, y)
        for shape in lands.values()
        for x, y in set(map(tuple, shapely.get_coordinates(shape).tolist()))
    )
    shared = [shapely.Point(at) for at, count in corners.items() if count > 1]
    shore = land.boundary.buffer(2 * GRID, quad_segs=1)
    shapely.prepare(shore)
    meetings = [at for at in shared if shore.contains(at)]

    def corner(word: str) -> tuple[float, float]:
        at = points(word.lstrip("@!?"))[0]
        at = projection.place(*at) if word[0] in "@!" else at
        if word[0] in "!?":
            nearest = min(meetings, key=shapely.Point(at).distance)
            return nearest.x, nearest.y
        return at

    zones = {}
    free: Shape = projection.SHEET
    for name, outline in _ZONES.items():
        claim = shapely.Polygon([corner(word) for word in outline.split()])
        zone = shapely.intersection(free, claim, grid_size=GRID)
        free = shapely.difference(free, claim, grid_size=GRID)
        if name:
            zones[f"SZ {name}"] = max(polygons(zone), key=lambda part: (part - land).area)
    return dict(sorted(zones.items(), key=lambda zone: float(zone[0][3:])))
