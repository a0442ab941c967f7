"""Makes europe_1914.tmx from Natural Earth. See docs/area-maps.md."""
