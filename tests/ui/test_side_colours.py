"""Sides' colours differ for every player."""

from itertools import combinations

import numpy as np
import pytest

from wartable.ui import theme

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def cielab(colour, sight):
    linear = ((np.array(colour) / 255 + 0.055) / 1.055) ** 2.4
    x, y, z = np.cbrt(TO_XYZ @ (sight @ linear).clip(0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("sight", SIGHTS)
def test_four_sides_are_told_apart(sight):
    seen = [cielab(theme.side_colour(side), SIGHTS[sight]) for side in range(4)]
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 18
