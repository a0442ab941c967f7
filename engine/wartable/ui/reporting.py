"""Gives reports and handouts their pictures and colours, and writes them."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path

from msgspec import structs

from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.files import write_page
from wartable.core.history import History
from wartable.core.scene import AreaBoard, Scene, TableBoard
from wartable.core.setup import Setup
from wartable.core.state import AnyState
from wartable.lab.report.battle import Inks, battle_page
from wartable.lab.report.chronicle import Chronicle
from wartable.lab.report.figures import Plate
from wartable.lab.report.handout import Handout, handout_for, handout_page
from wartable.lab.report.page import opening, page
from wartable.lab.study import Study
from wartable.lab.tally import Tally
from wartable.ui import theme
from wartable.ui.kit.shapes import css
from wartable.ui.liveries import wearing
from wartable.ui.plates import Press, parts_of

_HEAT_PIXELS = 1_500_000
_SHADE = (205, 205, 205)
"""The picture is darkened a little, so that the losses stand out."""
_TURN_PIXELS, _FEWEST_PIXELS, _REPORT_PIXELS = 1_000_000, 300_000, 14_000_000
"""The more pictures a report has, the smaller each is, so that the file can be posted."""
_PRINT_PIXELS, _COVER_PIXELS = 3_200_000, 1_000_000


def write_report(study: Study, changed: Mapping[str, str] | None, path: Path) -> None:
    plates = [_heat_plate(tally) if tally.finished else None for tally in study.tallies]
    colours = [css(theme.side_text(side)) for side in range(len(study.setup.sides))]
    write_page(path, page(study, changed, plates, colours))


def write_battle_report(history: History, rules: type[AnyState], path: Path) -> None:
    if not history.path:
        raise BadInput("the game has not begun, so there is nothing to report")
    chronicle = Chronicle(history, rules)
    views = [parts_of(structs.replace(each.scene, arrows=())) for each in chronicle.chapters]
    pixels = max(_FEWEST_PIXELS, min(_TURN_PIXELS, _REPORT_PIXELS / sum(map(len, views))))
    with wearing(chronicle.game, history.colours), closing(Press(pixels)) as press:
        plates = [{name: press.plate(scene) for name, scene in each.items()} for each in views]
        inks = _inks(chronicle.game, history.colours)
    light = Inks(*([css(theme.legible(colour)) for colour in each] for each in inks))
    write_page(path, battle_page(chronicle, plates, inks, light))


def write_handout(
    game: Setup | History | Handout, path: Path, scenario: ScenarioData | None = None
) -> None:
    handout = game if isinstance(game, Handout) else handout_for(game, scenario)
    with wearing(handout.state, handout.colours):
        html = handout_page(handout, *_maps(handout.state), _inks(handout.state, handout.colours))
    write_page(path, html)


def _maps(state: AnyState) -> tuple[Plate, Plate | None]:
    """The board with its pieces, and without them unless it is a measured table."""
    scene = structs.replace(state.scene(), arrows=())
    with closing(Press(_COVER_PIXELS)) as press:
        cover = press.plate(next(iter(parts_of(scene).values())), paper=theme.WHITE)
    bare = None
    if not isinstance(scene.board, TableBoard):
        zones = () if isinstance(scene.board, AreaBoard) else scene.zones
        with closing(Press(_PRINT_PIXELS, lettering=1.6)) as press:
            bare = press.plate(structs.replace(scene, pieces=(), zones=zones), paper=theme.WHITE)
    return cover, bare


def _inks(state: AnyState, chosen: Sequence[str]) -> Inks:
    setup = state.setup
    usual = state.colours() or [""] * len(setup.seats)
    own = [each or otherwise for each, otherwise in zip_longest(chosen, usual)]
    return Inks(
        [css(theme.side_colour(side)) for side in range(len(setup.sides))],
        [
            css(theme.own_colour(each, seat.side))
            for each, seat in zip(own, setup.seats, strict=True)
        ],
    )


def _heat_plate(tally: Tally) -> Plate:
    scene = opening(tally.plan.setup, tally.plan.moment).scene()
    with closing(Press(_HEAT_PIXELS)) as press:
        return press.plate(_ground_of(scene, tally), _SHADE)


def _ground_of(scene: Scene, tally: Tally) -> Scene:
    """The scene without its armies, and with as much of a table as is worth showing."""
    board = scene.board
    if isinstance(board, TableBoard):
        across, down = zip(board.focus[:2], board.focus[2:], *tally.losses, strict=True)
        focus = min(across), min(down), max(across), max(down)
        board = structs.replace(board, focus=focus, parts=(), hatched=False)
    return structs.replace(scene, board=board, pieces=(), arrows=(), shapes=())
