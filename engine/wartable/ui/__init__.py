"""The window, and every other use of pygame."""
