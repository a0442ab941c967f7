"""A small widget kit: it lays out and paints the panels of core/panels.py."""
