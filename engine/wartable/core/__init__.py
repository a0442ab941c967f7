"""The referee: orders, dice, prompts, refusals, odds, scenes and the journal."""
