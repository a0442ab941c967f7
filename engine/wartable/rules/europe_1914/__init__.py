"""Europe 1914: the Great War on a map of territories and sea zones."""
