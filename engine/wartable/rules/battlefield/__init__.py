"""Battlefield, by Toyama. scenarios/battlefield/rulebook.md explains each clause."""
