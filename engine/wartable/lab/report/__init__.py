"""Pages that need no other file: the balance lab's report, a battle's report, and handouts."""
