"""Paints a measured table: its sea, its contours and what stands on them."""

from wartable.ui.board.tabletop.painter import TabletopPainter, loose_changes

__all__ = ["TabletopPainter", "loose_changes"]
