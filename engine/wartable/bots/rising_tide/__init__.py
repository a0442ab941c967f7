"""The computer players of Rising Tide."""
