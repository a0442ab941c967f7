"""The map of Europe 1914, and the script that makes it."""
