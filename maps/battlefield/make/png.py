"""Writes a canvas as a palette PNG, a fraction of the size of a true-colour one."""

import struct
import zlib

import numpy as np

from .canvas import Canvas
from .fields import SIZE, Field


def _nearest(pixels: Field, palette: Field) -> Field:
    return np.asarray(np.argmin((palette**2).sum(axis=1) - pixels @ (2 * palette.T), axis=1))


def _choose_palette(pixels: Field, colours: int) -> Field:
    """K-means, seeded far apart so that small bright details keep their colour."""
    rng = np.random.default_rng(0)
    sample = pixels[rng.integers(len(pixels), size=16_000)]
    seeds = [sample[0]]
    error = np.full(len(sample), np.inf)
    while len(seeds) < colours:
        error = np.minimum(error, ((sample - seeds[-1]) ** 2).sum(axis=1) + 1e-12)
        seeds.append(sample[rng.choice(len(sample), p=error / error.sum())])
    palette = np.array(seeds)
    for _ in range(5):
        owners = _nearest(sample, palette)
        for index in np.unique(owners):
            palette[index] = sample[owners == index].mean(axis=0)
    return palette


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def encode(canvas: Canvas, colours: int = 255) -> bytes:
    visible = canvas.alpha > 0.006
    pixels = np.dstack([canvas.premultiplied, canvas.alpha])[visible].astype(np.float32)
    palette = _choose_palette(pixels, colours)
    indices = np.zeros((SIZE, SIZE), dtype=np.uint8)
    indices[visible] = 1 + np.concatenate(
        [_nearest(part, palette) for part in np.array_split(pixels, 64)]
    )
    palette[:, :3] /= palette[:, 3:]
    palette[palette[:, 3] > 0.985, 3] = 1
    # Clear pixels take the faintest colour, or scaling would draw a dark fringe round the art.
    clear = palette[np.argmin(palette[:, 3])] * (1, 1, 1, 0)
    table = np.rint(np.clip(np.vstack([clear, palette]), 0, 1) * 255).astype(np.uint8)
    unfiltered_rows = np.pad(indices, ((0, 0), (1, 0)))
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">IIBBBBB", SIZE, SIZE, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", table[:, :3].tobytes()),
            _chunk(b"tRNS", table[:, 3].tobytes()),
            _chunk(b"IDAT", zlib.compress(unfiltered_rows.tobytes(), 9)),
            _chunk(b"IEND", b""),
        ]
    )
