"""Showing a game to a room: the presenter's view and tools, the audience's window, the demo."""
