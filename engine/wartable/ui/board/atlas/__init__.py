"""Paints a map of spaces as a page of an old atlas."""

from wartable.ui.board.atlas.inks import Fill
from wartable.ui.board.atlas.names import Names
from wartable.ui.board.atlas.painter import AtlasPainter

__all__ = ["AtlasPainter", "Fill", "Names"]
