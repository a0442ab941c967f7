"""Rising Tide, after the scenario "Flood" by Paul of Mini Metal Mayhem: its islands."""
