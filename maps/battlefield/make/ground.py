"""Open country: grass, the washes of colour that vary it, and farmland."""

from dataclasses import dataclass

import numpy as np

from .canvas import SHADOW, Canvas, gradient, inside, rgb, shaded
from .fields import INSET, RADIUS, Rng, along, noise, ramp, rounded_inset, scatter
from .plants import stone

GRASS = {-3.0: "7b9458", 0.0: "9aab68", 3.0: "bbbf7e"}


@dataclass(frozen=True)
class Crop:
    furrow: str
    ridge: str
    pitch: float
    speckle: float


CROPS = {
    "wheat": Crop("bfad6a", "d8c884", 12, 0.03),
    "plough": Crop("8f7c58", "ad9870", 14, 0.035),
    "beet": Crop("968d5e", "6f914e", 16, 0.06),
    "hay": Crop("adb56c", "c5c782", 20, 0.025),
    "clover": Crop("7c9c55", "93ac66", 12, 0.03),
}


def grass(rng: Rng) -> Canvas:
    canvas = Canvas()
    # Broad blots die away at the rim, where any variant may be the neighbour.
    blots = noise(rng, 42, 2) * ramp(INSET, -10, 80) * 0.5
    tone = blots + noise(rng, 11, 3) * 0.42 + noise(rng, 1.3) * 0.3
    swell = np.add(*np.gradient(noise(rng, 34, 3))) * 0.3 * ramp(INSET, -10, 40)
    canvas.paint(shaded(gradient(tone, GRASS), 1 + swell), np.ones_like(tone))
    for start in scatter(rng, INSET > -10, 520):
        colour = gradient(np.array(rng.normal(0, 2)), GRASS)
        canvas.stroke(
            start, rng.normal(-25, 16), rng.uniform(6, 22), rng.uniform(2, 6), colour, 0.2
        )
    for root in scatter(rng, ramp(noise(rng, 22), -0.6, 1.8) * (INSET > 0), 260):
        colour = rgb("66864a" if rng.random() < 0.6 else "ccd28e")
        for lean in (-28, 0, 28):
            canvas.stroke(root, -85 + lean + rng.normal(0, 9), rng.uniform(4, 9), 1.5, colour, 0.45)
    petal = rgb(str(rng.choice(["f2efd8", "ecd873", "f2efd8"])))
    for spot in scatter(rng, ramp(noise(rng, 20), 1, 2.4) * (INSET > 10) + 1e-6, 26):
        canvas.dot(spot, rng.uniform(1, 1.8), petal, 0.7)
    for spot in scatter(rng, INSET > 25, int(rng.integers(3))):
        stone(canvas, rng, spot, rng.uniform(2, 3.5))
    canvas.clip(ramp(INSET, -9, -4))
    return canvas


def wash(rng: Rng, colour: str) -> Canvas:
    """A glaze that spreads over several hexes and hides the rhythm of the grass tiles."""
    canvas = Canvas()
    cover = ramp(RADIUS + noise(rng, 45, 4) * 34, 275, 60) * ramp(RADIUS, 270, 215)
    canvas.paint(rgb(colour), cover * 0.3)
    return canvas


def farmland(rng: Rng, crops: tuple[str, ...]) -> Canvas:
    """Strips of different crops, with grass baulks between them."""
    canvas = Canvas()
    skew = rng.uniform(-5, 5)
    across, down = along(skew) + noise(rng, 70) * 1.6, along(90 + skew) + noise(rng, 70) * 1.6
    bounds = np.linspace(-195, 195, len(crops) + 1) + rng.uniform(-14, 14, len(crops) + 1)
    headland = rounded_inset(7) - 9 + noise(rng, 40) * 2
    for index, name in enumerate(crops):
        crop = CROPS[name]
        depth = np.minimum(across - bounds[index], bounds[index + 1] - across) - 4
        depth = np.minimum(
            depth, np.minimum(down + rng.uniform(165, 230), rng.uniform(165, 230) - down)
        )
        depth = np.minimum(depth, headland) + noise(rng, 3) * 0.7
        rows = np.sin((down if index == 1 else across) * 2 * np.pi / crop.pitch)
        tone = rows * 0.75 + noise(rng, 2.2) * crop.speckle * 7
        colour = gradient(tone, {-1: crop.furrow, 1: crop.ridge})
        canvas.paint(SHADOW, ramp(depth, -6, 1) * 0.15)
        brightness = 1 + noise(rng, 30, 3) * 0.025 - 0.07 * ramp(depth, 9, 0)
        canvas.paint(shaded(colour, brightness), inside(depth) * 0.86)
    return canvas
