"""Mortalis: four armies fight for the middle of a cross of five squares."""
