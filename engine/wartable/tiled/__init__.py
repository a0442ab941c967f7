"""Reads a Tiled file into an immutable map."""

from wartable.tiled.model import (
    Cell,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Properties,
    Tile,
    TiledMap,
    TileLayer,
)
from wartable.tiled.picture import grid_box, map_art, picture_box
from wartable.tiled.reader import read_map
from wartable.tiled.sources import Sources

__all__ = [
    "Cell",
    "ImageLayer",
    "Layer",
    "MapObject",
    "ObjectLayer",
    "Properties",
    "Sources",
    "Tile",
    "TileLayer",
    "TiledMap",
    "grid_box",
    "map_art",
    "picture_box",
    "read_map",
]
