"""Geometry of the boards. It knows no rules."""
