"""The parts of the map preview: the open file, its picture, and the handling of its pieces."""
