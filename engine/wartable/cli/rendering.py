"""`wartable render`."""

from argparse import Namespace
from itertools import cycle
from pathlib import Path

from wartable.bots.players import BOT
from wartable.cli import targets
from wartable.content.areamaps import is_area_map, read_area_map
from wartable.content.pictures import portable
from wartable.content.scenarios import find_scenario
from wartable.content.tabletops import is_tabletop, read_tabletop
from wartable.content.textfiles import identifier
from wartable.core.codec import state_from
from wartable.core.errors import BadInput
from wartable.core.recorder import Recorder
from wartable.core.scene import AreaBoard, TableBoard, Tint
from wartable.core.state import PUBLIC, AnyState
from wartable.lab.games import play_on
from wartable.rules import rules_named, set_up
from wartable.tiled import ObjectLayer, TiledMap, map_art, picture_box, read_map
from wartable.ui import stills
from wartable.ui.stamps import draw_plain

_TINTS = (
    *("#d2404e", "#3470c8", "#e0a81e", "#4f8f3a", "#8e4fb0"),
    *("#17a098", "#e0701e", "#56606e", "#7a4e2c"),
)


def run(given: Namespace) -> int:
    kind, size = targets.kind_of(given.game), given.size or stills.USUAL_SIZE
    if given.output.suffix.lower() != ".png":
        raise BadInput("the picture's name must end in .png", given.output)
    if given.plain and (kind != "map" or given.size):
        raise BadInput("--plain draws a map at Tiled's own size: give it a map and no --size")
    if kind == "map":
        if given.at is not None:
            raise BadInput("a map has no orders, so --at cannot be used with it", given.game)
        picture = _of_map(read_map(Path(given.game)), given.plain, size)
    else:
        state = (_saved if kind == "save" else _played)(given.game, given.at)
        picture = stills.board_picture(state.view(PUBLIC).scene(), size)
    stills.write_picture(picture, given.output)
    return 0


def _of_map(tiled: TiledMap, plain: bool, size: tuple[int, int]) -> stills.Picture:
    if is_tabletop(tiled) and not plain:
        return stills.board_picture(stills.bare_scene(_table_of(tiled)), size)
    if is_area_map(tiled) and not plain:
        return stills.board_picture(stills.bare_scene(_areas_of(tiled)), size)
    picture = draw_plain(portable(map_art(tiled)), picture_box(tiled))
    return picture if plain else stills.on_table(picture, size)


def _areas_of(tiled: TiledMap) -> AreaBoard:
    """No game is named, so each owner gets the next colour."""
    board, entries, _ = read_area_map(tiled)
    owners = [entry.text("owner") for entry in entries]
    colours = dict(zip(dict.fromkeys(filter(None, owners)), cycle(_TINTS), strict=False))
    tints = tuple(Tint(colours.get(owner, "")) for owner in owners)
    return AreaBoard(board, tints, ("",) * len(tints))


def _table_of(tiled: TiledMap) -> TableBoard:
    """No game is named, so any class will do. A table with a boat on it has a sea."""
    layers = [layer for layer in tiled.layers if isinstance(layer, ObjectLayer)]
    classes = {thing.class_name or layer.class_name for layer in layers for thing in layer.objects}
    kinds: dict[str, float | None] = {identifier(name): 0 for name in classes if name}
    table = read_tabletop(tiled, kinds | {"contour": None})
    return TableBoard(table, (), (0, 0, table.width, table.depth), 0 if "boat" in kinds else None)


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
    position = history.position_at(plays[-1])
    return state_from(save.rules, history.header.setup, position, plays[-1].version)


def _played(name: str, orders: int | None) -> AnyState:
    """A scenario as Quick start sets it up, and then as bots play it."""
    setup = set_up(find_scenario(name), {}, seed=0)
    recorder = Recorder.start(rules_named(setup.rules), setup, [BOT] * len(setup.seats))
    while recorder.referee.prompts and recorder.referee.answers < (orders or 0):
        play_on(recorder)
    return recorder.referee.state
