"""Plays Mortalis with the mouse alone, from what the window shows, and counts clicks and drags."""

import math
from collections import Counter

import pygame
from pygame import Vector2

from wartable.core.guide import Draft
from wartable.core.orders import Order
from wartable.core.shapes import Region

MIDDLE = Vector2(36, 36)
AROUND = [Vector2(far, 0).rotate(turn) for far in (5, 9, 14) for turn in range(20, 380, 60)]


class MousePlayer:
    """Every unit makes for the objective, shoots or else runs, and charges when it can."""

    def __init__(self, window, adjusts=False):
        """One who `adjusts` drags the moves that the rules lay out, instead of accepting them."""
        self.window, self.adjusts = window, adjusts
        self.presses = Counter()
        """By turn and by the seat whose turn it is. Others' answers in that turn count too."""
        self.orders = Counter()
        self._tried = set()

    @property
    def position(self):
        return self.window.screen.view.position

    @property
    def outcome(self):
        return self.window.screen.gestures.preview.outcome

    def play(self):
        window = self.window
        window.wait()
        while not window.screen.match.result:
            self.answer()

    def answer(self):
        window, match = self.window, self.window.screen.match
        self._turn = self.position.turn, self.position.seat
        ways = {"manoeuvre": self._move, "fire": self._shoot, "assault": self._charge}
        ways |= {"misplace": lambda: self._click_somewhere(MIDDLE + step for step in AROUND)}
        ways |= {"adjust": self._adjust} if self.adjusts else {}
        if not ways.get(match.prompt.type_name(), lambda: False)():
            buttons = window.guide.buttons
            self._click(window.find(next((b for b in buttons if b.primary), buttons[0]).label, -1))
            if window.all_of("Yes, go on"):
                self._click(window.find("Yes, go on"))
        window.wait()

    def _click(self, at):
        self.presses[self._turn] += 1
        self.window.click_at(at.center if isinstance(at, pygame.Rect) else at)

    def _release(self):
        """Lets go of the button, over something that the preview allows."""
        self.presses[self._turn] += 1
        self.orders[type(self.outcome).__name__] += 1
        self.window.drop()

    def _click_here(self, at):
        self.window.point(at)
        if is_allowed := isinstance(self.outcome, Order):
            self.window.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
            self._release()
        return is_allowed

    def _click_somewhere(self, points):
        return any(self._click_here(self.window.on_table(*point)) for point in points)

    def _untried(self, units):
        for unit in units:
            if (key := (self._turn, self.position.stage, unit)) not in self._tried:
                self._tried.add(key)
                return unit
        return None

    def _front(self, unit):
        return min(self.window.pieces[unit].models, key=lambda m: math.dist(m.at, MIDDLE))

    def _drag(self, unit):
        window, start = self.window, Vector2(self._front(unit).at)
        if start.distance_to(MIDDLE) < 5 and not window.pieces[unit].airborne:
            return
        window.carry(window.on_table(*start), window.on_table(*start.move_towards(MIDDLE, 12)))
        if isinstance(self.outcome, Order):
            self._release()
        else:
            self.presses[self._turn] += 1
            window.press("Esc")
            window.drop()

    def _move(self):
        guide = self.window.guide
        if (
            guide.draft.piece not in (None, *guide.ready)
            and self._untried([guide.draft.piece]) is not None
        ):
            lit = [shape.polygons[0][0] for shape in guide.shapes if isinstance(shape, Region)]
            centres = [sum(map(Vector2, ring[:4]), Vector2()) / 4 for ring in lit] or [MIDDLE]
            centres = [MIDDLE] if "flight" in guide.text else centres
            self._click_somewhere(centre + step for centre in centres for step in AROUND)
        elif (unit := self._untried(guide.ready)) is not None:
            self._drag(unit)
        else:
            return False
        return True

    def _adjust(self):
        window = self.window
        if window.guide.draft.staged or not window.ghosts:
            return False
        start = Vector2(next(iter(window.ghosts.values())).at)
        for step in AROUND[:6]:
            window.carry(window.on_table(*start), window.on_table(*(start + step / 4)))
            if isinstance(self.outcome, Order | Draft):
                self._release()
                if not (window.guide and window.guide.draft.staged):
                    return True
                if isinstance(window.guide.buttons[-1].does, Order):
                    return True
                self._click(window.find("Start again"))
            else:
                window.press("Esc")
                window.drop()
        return False

    def _attack(self, otherwise):
        window = self.window
        chosen = [window.guide.draft.piece] * (window.guide.draft.piece is not None)
        if (unit := self._untried([*chosen, *window.guide.ready])) is None:
            return False
        if unit not in chosen and not otherwise:
            self._click(window.model(self._front(unit).id))
        here = self._front(unit).at
        targets = window.guide.targets if window.guide.draft.piece == unit else ()
        enemies = [model for target in targets for model in window.pieces[target].models]
        if enemies:
            self._click_here(window.model(min(enemies, key=lambda m: math.dist(m.at, here)).id))
        elif otherwise:
            otherwise(unit)
        return True

    def _shoot(self):
        return self._attack(self._drag)

    def _charge(self):
        return self._attack(None)
