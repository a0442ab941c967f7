"""What the bars say and offer: whose decision it is, and the buttons of every game."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wartable.core.events import Kind
from wartable.core.guide import Gesture, Guide
from wartable.core.history import History
from wartable.core.panels import Button, Link, Text
from wartable.core.recorder import verdict
from wartable.core.setup import HUMAN
from wartable.core.state import AnyState
from wartable.ui.screens.seating import seat_colour, seat_name
from wartable.ui.table.dialogs import page_key
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


class Controls(NamedTuple):
    who: Text
    sentence: str
    general: list[Button]
    particular: list[Button]


def seat_title(view: AnyState, history: History, seat: int) -> Text:
    side, sitter = view.side_of(seat), history.sitters[seat]
    name = seat_name(view.setup, seat, side, sitter.name).upper()
    return Text(name, "title", side, colour=sitter.colour or seat_colour(view, seat))


def seat_in_view(screen: "TableScreen") -> int | None:
    """The seat whose doings are being played, or else the one that throws or decides."""
    match, animation = screen.match, screen.animation
    if isinstance(match, Match) and (pending := match.throwing.pending):
        return pending.wanted.roll.seat
    if animation is None:
        return match.prompt.seat if match.prompt else None
    # One answer can set off another seat's queued orders.
    acting = (e.seat for e in animation.events if e.kind in (Kind.MOVED, Kind.ATTACKED))
    return next(acting, match.path[-1].seat)


def controls(screen: "TableScreen", guide: Guide | None, animating: bool) -> Controls:
    match, setup = screen.match, screen.view.setup
    general = _history_buttons(screen, match) if isinstance(match, Match) else []
    pause = Button(
        "Go on" if match.paused else "Pause", screen.toggle_pause, "P", primary=match.paused
    )
    transport = screen.presenter.transport
    watching = [*transport.buttons(), *transport.invitation()] if transport.is_offered else None
    if (result := match.result) and not animating:
        who = Text(verdict(setup, result).upper(), "title", result.winner)
        show = Button("Result", screen.show_result, "Enter", primary=True)
        return Controls(who, result.reason, general or watching or [], [show])
    if not watching and (match.paused or animating or guide is None):
        general.append(pause)  # Not where a second click on the yellow button would land.
    if match.paused:
        waits = "The bots and the clock wait." if isinstance(match, Match) else match.place
        return Controls(Text("PAUSED", "title"), waits, general, watching or [])
    seat = seat_in_view(screen)
    who = Text("REPLAY" if match.prompt is None and not animating else "", "title")
    if seat is not None:
        who = seat_title(screen.view, match.history, seat)
    waiting = watching or []
    if watching and screen.app.speed != 1:
        waiting.insert(
            0,
            Button(
                transport.speed_name,
                partial(setattr, screen.app, "speed", 1.0),
                tip="Back to normal speed",
            ),
        )
    if isinstance(match, Match) and match.can_hurry:
        tip = "It stops looking ahead for the rest of this turn"
        waiting.insert(0, Button("Move now", match.hurry, tip=tip))
    if animating:
        return Controls(who, "Any key or click skips ahead.", general, waiting)
    if not isinstance(match, Match) or seat is None:
        ended = match.is_finished
        return Controls(who, "The saved game goes no further." * ended, general, waiting)
    if guide is None:
        return Controls(who, "The bot is deciding.", general, waiting)
    if len(guide.ready) > 1:
        general.append(Button("Next", partial(screen.next_piece, 1), "Tab", tip="The next piece"))
    general += _teammate_buttons(screen, match, seat)
    if match.history.players[seat] != HUMAN:
        retry = partial(match.set_player, seat, match.history.players[seat])
        general.append(Button("Try the bot again", retry))
    general += [
        Button(
            "Hint",
            screen.rehearsal.ask_for_hint,
            "Shift+H",
            tip="What the bot would do, and why",
            quiet=True,
        ),
        Button(
            "Do it for me", partial(screen.delegate, False), "A", tip="The bot answers this once"
        ),
        Button(
            "Rest of phase",
            partial(screen.delegate, True),
            "Shift+A",
            tip="The bot plays this seat until the phase ends",
            quiet=True,
        ),
    ]
    particular = list(guide.buttons)
    if guide.header:
        label = "Back to the form" if screen.furniture.form_is_aside else "See the board"
        particular.insert(0, Button(label, screen.furniture.toggle_form, "B", icon="eye"))
    return Controls(who, guide.text, general, particular)


def table_tools(screen: "TableScreen") -> list[Button]:
    """For the top bar."""
    pages = [
        Button("", partial(screen.open_page, n), page_key(n), icon=page.icon, tip=page.title)
        for n, page in enumerate(screen.pages())
    ]
    tip = "What if: go back through the game, try another line, or be the umpire"
    what_if = Button("", screen.rehearsal.toggle_timeline, "Shift+W", icon="branch", tip=tip)
    return [
        *pages,
        Button(
            "",
            screen.rehearsal.threats.toggle,
            "Shift+T",
            icon="warning",
            tip="The enemy's threats",
        ),
        *([what_if] if isinstance(screen.match, Match) else []),
        Button(
            "", screen.app.toggle_presenting, "F9", icon="projector", tip="The presenter's view"
        ),
        Button("", screen.board.camera.fit, "F", icon="fit", tip="Fit the board"),
        Button("", Link(""), "R", icon="book", tip="Rulebook"),
        Button("", screen.open_menu, icon="menu", tip="Menu (Esc)"),
    ]


def _teammate_buttons(screen: "TableScreen", match: Match, seat: int) -> list[Button]:
    buttons, teammates = [], match.teammates
    people = [each for each in teammates if each in match.people]
    following = next((each for each in people if each > seat), min(people, default=None))
    for each in people:
        name = match.history.names[each]
        key, tip = "Ctrl+T" * (each == following), f"Let {name} play now, and come back later"
        does = partial(screen.switch_to, each)
        buttons.append(Button(name, does, key, icon="person", tip=tip, quiet=True))
    if len(people) < len(teammates):
        tip = "Your side's bots play this step now, and do not wait for you"
        buttons.append(
            Button("Bots first", match.let_bots_go_on, "Ctrl+G", icon="bot", tip=tip, quiet=True)
        )
    return buttons


def teammate_under(screen: "TableScreen") -> int | None:
    """A person who is being asked too, if a click on his piece would mean nothing else."""
    match, guide = screen.match, screen.gestures.guide
    piece = screen.board.piece_at(screen.app.pointer)
    if not (isinstance(match, Match) and guide and piece) or screen.gestures.is_measuring:
        return None
    is_wanted = Gesture.PICK_POINT in guide.gestures or piece.id in (*guide.targets, *guide.ready)
    waits = piece.seat in match.teammates and piece.seat in match.people
    return piece.seat if waits and not is_wanted else None


def undo_and_redo(screen: "TableScreen", match: Match) -> tuple[Button, Button]:
    undo = partial(_undo, screen, match) if match.recorder.undoable() else None
    redo = match.recorder.redo if match.history.undone else None
    return (
        Button("Undo", undo, "Ctrl+Z", icon="undo", quiet=True),
        Button("", redo, "Ctrl+Y", icon="redo", tip="Redo"),
    )


def _history_buttons(screen: "TableScreen", match: Match) -> list[Button]:
    correct = Button("Correct dice", match.throwing.go_back, "Ctrl+D", icon="die", quiet=True)
    return [*undo_and_redo(screen, match), *[correct] * match.throwing.can_go_back]


def _undo(screen: "TableScreen", match: Match) -> None:
    if any(play.is_final for play in match.recorder.undoable()):
        question = (
            "Dice have been rolled or a secret shown since then. The log will say that play was "
            "taken back, and the same dice will come again."
        )
        screen.confirm("Undo past a roll?", question, "Take it back", match.undo)
    else:
        match.undo()
