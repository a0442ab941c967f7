"""The table's aids to learning a game, and which of its modes is open."""

from typing import TYPE_CHECKING

from wartable.core.scene import Scene
from wartable.ui.table.advice import Hints, ThreatOverlay
from wartable.ui.table.aside import Aside
from wartable.ui.table.chances import Chances
from wartable.ui.table.dice_tray import DiceTray
from wartable.ui.table.match import Match
from wartable.ui.table.timeline import Timeline
from wartable.ui.table.tutor import Tutor
from wartable.ui.table.umpiring import Umpiring

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


class Rehearsal:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, match = screen, screen.match
        self.aside: Aside | None = None
        self.tutor: Tutor | None = None
        self.threats = ThreatOverlay(screen)
        self.hints = Hints(screen, match) if isinstance(match, Match) else None
        self.chances = Chances(screen, match) if isinstance(match, Match) else None

    def update(self) -> bool:
        """Gives whether a hint or a verdict has come or gone."""
        return bool(self.hints and self.hints.update()) | bool(self.tutor and self.tutor.update())

    def tend_dice_tray(self) -> None:
        """It is out for as long as real dice are wanted."""
        match = self._screen.match
        if isinstance(match, Match) and match.throwing.pending:
            if self.aside is None:
                self.aside = DiceTray(self._screen, match)
                self.aside.open()
        elif isinstance(self.aside, DiceTray):
            self.aside = None  # What the dice did is yet to be played out.
            if self._screen.playback.is_up_to_date:
                self._screen.jump()

    def over(self, scene: Scene) -> Scene:
        """With the threats laid on it, or else a drill's marks."""
        threatened = self.threats.over(scene)
        return self.tutor.over(scene) if self.tutor and threatened is scene else threatened

    def step_aside(self, kind: type[Aside]) -> None:
        self.close_aside()
        screen = self._screen
        if isinstance(screen.match, Match) and not screen.is_covered:
            aside = kind(screen, screen.match)
            aside.open()
            self.aside = aside

    def close_aside(self) -> None:
        if aside := self.aside:
            self.aside = None
            aside.close()
            self._screen.jump()

    def step_back(self) -> bool:
        """Gives whether there was a hint to close, or a mode to step back in or out of."""
        if self.hints and self.hints.is_open:
            self.hints.dismiss()
            return True
        if (aside := self.aside) and not aside.step_back():
            self.close_aside()
        return aside is not None

    def toggle_timeline(self) -> None:
        if isinstance(self.aside, Timeline):
            self.close_aside()
        else:
            self.step_aside(Timeline)

    def open_umpire(self) -> None:
        self.step_aside(Umpiring)

    def ask_for_hint(self) -> None:
        if self.hints:
            self.hints.ask()
