"""Makes the sounds beside it, from noise and sine waves."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22050
PEAK = 0.22
"""Of full scale: they must not compete with talk."""


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def tone(pitch: float, seconds: float) -> Samples:
    times = _times(seconds)
    return np.sin(2 * np.pi * pitch * times) * np.exp(-6 * times / seconds)


def noise(seconds: float, dullness: int, seed: int) -> Samples:
    times, window = _times(seconds), np.hanning(dullness + 2)
    hiss = np.convolve(np.random.default_rng(seed).normal(size=len(times)), window, "same")
    return np.asarray(hiss / np.abs(hiss).max() * np.exp(-6 * times / seconds))


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part begins so many seconds in."""
    starts = [round(start * RATE) for start, _ in parts]
    whole = np.zeros(max(s + len(part) for s, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        whole[start : start + len(part)] += part
    return whole


def knock(pitch: float, seed: int) -> Samples:
    return tone(pitch, 0.04) + 0.7 * noise(0.04, 4, seed)


def sounds() -> dict[str, Samples]:
    bounces = (0, 0.05, 0.12, 0.17, 0.25, 0.29, 0.36)
    return {
        "dice": mixed(
            *((at, knock(1300 + 190 * (n * 3 % 5), n) * 0.8**n) for n, at in enumerate(bounces))
        ),
        "move": 0.45 * (tone(310, 0.08) + 0.6 * noise(0.08, 14, 1)),
        "shot": mixed(
            (0, noise(0.22, 10, 2)), (0, 0.6 * tone(130, 0.18)), (0.09, 0.6 * noise(0.25, 16, 3))
        ),
        "loss": noise(0.6, 70, 4) + 0.7 * tone(62, 0.6),
        "gain": mixed((0, 0.6 * tone(523, 0.5)), (0.12, 0.6 * tone(784, 0.7))),
    }


def main() -> None:
    made = sounds()
    loudest = max(np.abs(samples).max() for samples in made.values())
    for name, samples in made.items():
        rise = np.minimum(1, np.arange(len(samples)) / 30)  # A sudden edge would click.
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * rise * PEAK / loudest * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
