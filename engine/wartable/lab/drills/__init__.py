"""Drills: setting one up, following a player through it, and showing him how."""
