"""Battlefield's random player and its bot."""
