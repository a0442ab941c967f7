"""Paints a measured table: its sea, its contours and what stands on them."""

from wartable.ui.board.tabletop.painter import TabletopPainter

__all__ = ["TabletopPainter"]
