"""Players for Mortalis."""
