"""Geometry of a measured table: inches, y running down, degrees clockwise from the east."""
