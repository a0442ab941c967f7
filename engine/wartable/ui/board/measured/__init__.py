"""A measured table: its drawing, gestures, tools and animation."""
