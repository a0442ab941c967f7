"""Hold the Line: teams of companies attack and defend the sectors of a long table."""
