"""The balance lab's report: one page that needs no other file."""
