"""From longitude and latitude to the sheet, which is 1680 by 1040 points."""

from collections.abc import Callable
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from .sources import points

Array = NDArray[np.float64]
Projection = Callable[[Array], Array]

WIDTH, HEIGHT = 1680, 1040
SHEET = shapely.box(12, 12, WIDTH - 12, HEIGHT - 12)
AMERICA = shapely.box(12, 215, 212, 505)
PACIFIC = shapely.box(1410, 830, 1668, 1028)

# Places on the globe, each followed by the point of the sheet to which it is pinned.
_PINS = points("""
-9.2,38.7 305,572   -9.3,43 325,474   -5.6,36 372,638   -1.6,43.4 455,484   3.2,42.3 555,522
-2,36.8 452,630   -4.7,48.4 398,362   2.35,48.85 555,364   1.85,51 553,298   -5.7,50.05 390,314
-10.3,52 312,250   -5,58.6 445,112   -1.5,55 492,192   4.7,53 632,243   7.6,47.55 692,405
7.3,43.7 672,498   10.6,57.7 755,148   10,53.55 750,234   5,60.4 668,108   13.4,52.5 828,260
12.3,45.4 790,455   16.4,48.2 898,374   12.5,41.9 792,545   15.65,38.1 868,634
18.5,40.1 928,584   20.5,44.8 995,456   21,52.2 990,262   21.1,55.7 972,186   18,59.3 895,120
30.3,59.9 1115,116   25.8,71.1 965,19   14,68 808,34   24.5,65.7 975,62   41,67 1190,50
37.6,55.75 1240,190   30.5,50.45 1165,305   30.7,46.5 1175,400   29,41 1160,530
23,36.5 1030,655   41.6,41.6 1345,500   48,46 1420,378   50,40.3 1455,505   53.5,37 1505,565
36,36.6 1290,615   32.3,31.2 1205,700   20,32.2 960,696   19,30.3 935,724   10.2,37.2 735,648
11.5,33.1 755,703   3,36.8 570,646   -9.8,30.5 335,704   -17.4,14.7 325,780   -7.6,4.4 455,842
0,16 580,762   3.4,6.4 635,826   9.6,4 725,836   14,14 795,770   12.3,-6 765,892
11.8,-17 758,938   18.4,-34.2 835,1000   27,-33.7 925,999   35.4,-24 1025,964   40.7,-15 1095,927
39.2,-5 1090,882   51.2,11.8 1345,796   45,2 1215,858   43.3,12.6 1262,794   32.5,15.6 1105,778
25,22 1010,746   37.3,19.6 1200,760   39.2,21.5 1262,744   25,-5 925,870   49.3,-12 1190,912
45.2,-25.5 1140,978   48.5,30 1435,652   59.8,22.5 1520,718   56.4,26.8 1496,676
67,24.8 1562,680   77.5,8.1 1618,786   88,22 1690,688   72,37 1612,556   78,33 1655,596
60,55 1520,190   60,69 1430,26   85,70 1740,10   85,50 1740,300   62,45 1560,390
100,30 1780,620   -20,65 290,40   -25,40 130,530   -20,-30 380,1010   65,-25 1380,985
""")
_MARGIN = np.array([0.0, 12.0])
# Where small lands must hold great armies: the place, the lens's radius and its added power.
_LENSES = (
    ((4.3, 50.7), 62, 0.42),
    ((20.6, 42.8), 58, 0.34),
    ((8.2, 46.7), 42, 0.22),
    ((12.8, 42.2), 42, 0.4),
    ((11.9, 46.2), 46, 0.3),
    ((28.3, 40.9), 48, 0.3),
    ((9.6, 55.0), 60, 0.2),
    ((-1.6, 52.4), 70, 0.2),
    ((-8.4, 39.8), 45, 0.25),
    ((-4.6, 35.0), 34, 0.3),
    ((35.3, 32.0), 36, 0.25),
)


def _bending(places: Array) -> Array:
    pins = np.array(_PINS[::2])
    squares = (((places[:, None] - pins) * (0.7, 1)) ** 2).sum(axis=2)
    return np.column_stack([squares * np.log(squares + 1e-12), np.ones(len(places)), places])


@cache
def _spline() -> Array:
    """A thin-plate spline, slack enough to pass near the pins without kinks."""
    rows = _bending(np.array(_PINS[::2]))
    count = len(rows)
    rows[:, :count] += 6 * np.eye(count)
    balance = np.hstack([rows[:, count:].T, np.zeros((3, 3))])
    targets = np.vstack([_PINS[1::2], np.zeros((3, 2))])
    return np.asarray(np.linalg.solve(np.vstack([rows, balance]), targets), np.float64)


def old_world(places: Array) -> Array:
    centres = np.array([place for place, _, _ in _LENSES])
    sheet = _bending(np.vstack([centres, places])) @ _spline()
    for n, (_, radius, power) in enumerate(_LENSES):
        away = sheet - sheet[n]
        sheet = sheet + away * power / (1 + (away**2).sum(axis=1, keepdims=True) / radius**2) ** 2
    return np.asarray(_widened(sheet[len(centres) :]) + _MARGIN, np.float64)


def _widened(sheet: Array) -> Array:
    """Takes room from the steppes and gives it to the middle of Europe."""

    def rise(values: Array, start: float, end: float) -> Array:
        share: Array = ((values - start) / (end - start)).clip(0, 1)
        return np.asarray((1 - np.cos(np.pi * share)) / 2, np.float64)

    xs, ys = sheet.T
    shift = 105 * rise(xs, 400, 1020) * (1 - rise(xs, 1000, 1800))
    return np.column_stack([xs + shift * (1 - 0.65 * rise(ys, 380, 800)), ys])


def america(places: Array) -> Array:
    east, north = places[:, 0] + 78, places[:, 1] - 42
    return np.column_stack([92 + east * (4.9 - north * 0.05), 362 - north * 7.1 - east**2 * 0.02])


def pacific(places: Array) -> Array:
    return np.column_stack([1534 + (places[:, 0] - 120) * 3.1, 931 - places[:, 1] * 2.1])


def projected(shape: Shape, projection: Projection = old_world) -> Shape:
    bent = shapely.transform(shapely.segmentize(shape, 0.5), projection)
    return shapely.make_valid(bent, method="structure", keep_collapsed=False)


def place(longitude: float, latitude: float) -> tuple[float, float]:
    x, y = old_world(np.array([[longitude, latitude]]))[0]
    return float(x), float(y)
