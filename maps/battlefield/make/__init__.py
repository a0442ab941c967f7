"""Paints the terrain tiles and lays out the mapsheets: python -m maps.battlefield.make."""
