"""Draws a scene's board: ground, pieces and overlays."""
