"""Hold the Line as the window shows it."""
