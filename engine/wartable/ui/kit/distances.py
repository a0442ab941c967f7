"""Games write distances in inches. This rewrites them for those who measure in centimetres."""

import re
from functools import lru_cache

CENTIMETRES = 2.5
"""To the inch, as wargamers reckon."""

_NUMBER = r"\d+(?:\.\d+)?"
# Words in quotation marks come first, so that the name "Hill 203" is passed over.
_DISTANCE = re.compile(rf'(?<![\w"])"\S[^"]*"|(?<![\w.])(?:({_NUMBER})([-–]| to ))?({_NUMBER})"')


def _metric(inches: str) -> str:
    return f"{float(inches) * CENTIMETRES:.1f}".removesuffix(".0")


def _rewritten(found: re.Match[str]) -> str:
    least, dash, most = found.groups()
    if most is None:
        return found[0]
    return f"{_metric(least) + dash if least else ''}{_metric(most)}\N{NO-BREAK SPACE}cm"


@lru_cache(maxsize=4096)
def in_centimetres(text: str) -> str:
    return _DISTANCE.sub(_rewritten, text)
