"""A board of hexes: its drawing, gestures and animation."""
