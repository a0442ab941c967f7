"""The words of a panel, a page or the log."""

import msgspec


def said(widget):
    return msgspec.json.encode(widget).decode()


def page(t, title):
    return said(next(each for each in t.war.pages() if each.title == title))


def told(t):
    return [t.war.narrate(event)[0] for event in t.referee.transcript.events]
