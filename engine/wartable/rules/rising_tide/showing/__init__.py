"""Rising Tide as the window shows it."""
