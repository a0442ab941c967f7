"""`wartable render`."""

from argparse import Namespace
from pathlib import Path

from wartable.bots.players import BOT
from wartable.cli import targets
from wartable.content.mapfiles import load_map
from wartable.content.pictures import portable
from wartable.content.scenarios import find_scenario
from wartable.core.errors import BadInput
from wartable.core.recorder import Recorder
from wartable.core.resume import state_after
from wartable.core.state import PUBLIC, AnyState
from wartable.lab.games import play_on
from wartable.lab.inspecting import inspect_map, purpose_of
from wartable.rules import rules_named, set_up
from wartable.tiled import TiledMap, map_art, picture_box
from wartable.ui import stills
from wartable.ui.stamps import draw_plain


def run(given: Namespace) -> int:
    kind, size = targets.kind_of(given.game), given.size or stills.USUAL_SIZE
    if given.plain and (kind != "map" or given.size):
        raise BadInput("--plain draws a map at Tiled's own size: give it a map and no --size")
    if kind == "map" and given.at is not None:
        raise BadInput("a map has no orders, so --at cannot be used with it", given.game)
    targets.check_output(given.output, "picture", ".png")
    if kind == "map":
        picture = _of_map(load_map(Path(given.game)), given.plain, size)
    else:
        state = (_saved if kind == "save" else _played)(given.game, given.at)
        picture = stills.board_picture(state.view(PUBLIC).scene(), size)
    stills.write_picture(picture, given.output)
    return 0


def _of_map(tiled: TiledMap, plain: bool, size: tuple[int, int]) -> stills.Picture:
    if not plain and (purpose := purpose_of(tiled)):
        inspection = inspect_map(tiled, purpose)
        faults = [flaw for flaw in inspection.flaws if flaw.spoils]
        if inspection.board is None:
            raise BadInput(faults[0].cause, tiled.path, faults[0].place)
        targets.tell([f"{tiled.path}: {fault}" for fault in faults])
        return stills.board_picture(stills.bare_scene(inspection.board), size)
    picture = draw_plain(portable(map_art(tiled)), picture_box(tiled))
    return picture if plain else stills.on_table(picture, size)


def _saved(name: str, orders: int | None) -> AnyState:
    save = targets.sound_save(name)
    history = save.history
    if not history.path:
        return save.rules.start(history.header.setup)
    plays = history.path
    if orders is not None:
        given = plays[-1].answers
        if not plays[0].answers <= orders <= given:
            raise BadInput(f"--at must be from {plays[0].answers} to {given} for this save", name)
        plays = [play for play in plays if play.answers <= orders]
    return state_after(save.rules, history, plays[-1])


def _played(name: str, orders: int | None) -> AnyState:
    """A scenario as Quick start sets it up, and then as bots play it."""
    setup = set_up(find_scenario(name), {}, seed=0)
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    while recorder.referee.prompts and recorder.referee.answers < (orders or 0):
        play_on(recorder)
    return recorder.referee.state
