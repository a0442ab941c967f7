"""Mortalis as the window sees it."""
