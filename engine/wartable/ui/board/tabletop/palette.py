"""Every colour of a measured table."""

from wartable.ui import theme
from wartable.ui.theme import Colour


def _rgb(*codes: int) -> tuple[Colour, ...]:
    return tuple((code >> 16, code >> 8 & 255, code & 255) for code in codes)


TERRACES, WATERS = theme.TERRACES, theme.WATERS
PATCHES = _rgb(0xC9C184, 0x8CA856, 0x668E46, 0x7F9450, 0x949660, 0xA09C8C)
"""What mottles each of the terraces."""
BANKS = _rgb(0xCDB582, 0xAA9064, 0x9E8660, 0x968468, 0x8C8272, 0x8E8A84)
SEABED, BEACH, HATCHING = _rgb(0xB4B08A, 0xDCC896, 0x1F6A9C)
SHADE, SCRUB = _rgb(0x18222E, 0x486632)

SURF = _rgb(0xF4FAF8)[0]

FOLIAGE = (
    _rgb(0x9CC257, 0x54883A, 0x1F4422),
    _rgb(0x7FB058, 0x3F7638, 0x183A22),
    _rgb(0xB4C45A, 0x6C8E38, 0x2C4A20),
)
"""Each kind of tree's lit, middle and shaded leaves."""
WOOD_FLOOR, ROCK_FLOOR = _rgb(0x2C4820, 0x6A6458)
STONE = _rgb(0xD9D4C8, 0x9C978C, 0x504E50)
ROOFS = (_rgb(0xDC8A62, 0x7E3C2A), _rgb(0xA4AEB8, 0x48515E))
"""Each kind of roof, lit and shaded."""
CONCRETE, TARMAC, PAD_RING, PAD_MARK = _rgb(0xD0CDC4, 0x50565E, 0xF0B429, 0xECE9E1)
HULL, DECK, CABIN, GLASS = _rgb(0xF2F0E8, 0xB88A54, 0xE4E6E4, 0x2C4A60)

MEADOWS = _rgb(0x78994E, 0x92AC5A, 0xADBB6C, 0xBEBE84)
"""A dry table, from its cloth up."""
MEADOW_PATCHES = _rgb(0x66893F, 0x83A04E, 0xA0AE60, 0xB0B078)
SLOPE = _rgb(0x8E8C52)[0]
CROPS = (_rgb(0xDCC36C, 0xB39644), _rgb(0xC9BC68, 0x9A9044), _rgb(0xB4BA5C, 0x848E3E))
"""Each kind of crop's rows and furrows."""
HEADLAND = _rgb(0x6E6E38)[0]
VERGE, ROAD, RUT = _rgb(0x84804E, 0xBFAE88, 0xA8956E)
MUD, GRAVEL = _rgb(0x6A6A42, 0xB4A880)
FRESH_WATERS = _rgb(0x74ACB0, 0x549AB0, 0x4488A8, 0x3A7A9E)
"""From the bank to the middle."""
SHALLOWS = _rgb(0x96BEB6)[0]

WASTES = _rgb(0x7B7562, 0x968F73, 0xB0A788, 0xCBC2A4)
"""Sculpted boards, from the flat up. They are drab, so that four sides' colours stand out."""
WASTE_PATCHES = _rgb(0x6B6E52, 0x878763, 0xA39F77, 0xBEB793)
ASH, SOOT, DUST, BRINK = _rgb(0x4A4640, 0x1E1B1A, 0xB5A98C, 0xE2D8BC)
CLIFF = _rgb(0xB8AC98, 0x6E6456, 0x282526)
CRAG = _rgb(0xC4C6C8, 0x666A72, 0x1B1E26)
EARTH = _rgb(0xBCA888, 0x6C5E4C, 0x221D1B)
MASONRY = _rgb(0xE6DFCE, 0xA59E8E, 0x45423F)
RAMPART = _rgb(0xB9BCC0, 0x70757E, 0x2A2E36)
SANDBAG = _rgb(0xE8D8A8, 0xB8A474, 0x54482E)
OBSIDIAN = _rgb(0x9A9CB4, 0x34364A, 0x0C0D14)
CRYSTAL = _rgb(0xFFF6C8, 0xFFC93C, 0xC87814)
"""Each lit, middling and shaded."""
WITHERED = (
    _rgb(0x8F9860, 0x4C5A38, 0x1C261C),
    _rgb(0x74886A, 0x3A4E3C, 0x16221C),
    _rgb(0xA8A064, 0x62603A, 0x28281A),
)
"""Like `FOLIAGE`, on sculpted boards."""
LEAF_LITTER, TIMBER, FLOOR = _rgb(0x2E3624, 0x5A4230, 0x6E6660)
BRASS, BEACON, BEACON_HEART = _rgb(0xD2AE5E, 0xFFC94A, 0xFFF8DC)
