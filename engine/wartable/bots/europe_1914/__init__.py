"""Computer players for Europe 1914."""
