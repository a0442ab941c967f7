"""The computer players of Hold the Line."""
