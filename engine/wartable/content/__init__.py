"""Finds and reads scenarios, forces, rulebooks and mapsheets."""
