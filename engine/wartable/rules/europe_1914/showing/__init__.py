"""Europe 1914 as the window shows it."""
