"""A tabletop wargame simulator that knows the rules."""
