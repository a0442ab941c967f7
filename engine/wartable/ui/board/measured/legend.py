"""What the list of keys says of a measured table."""

KEYS = (
    ("Click", "Choose a unit, then open ground or a marked target"),
    ("Drag a figure", "Move its whole unit. Drop it where it began to think again"),
    ("Shift and click, Space", "Add a waypoint: with a unit chosen, or during a drag"),
    ("Q, E, wheel in a drag", "Turn the unit"),
    ("Ctrl and drop", "Lay the move out, then drag single figures' ghosts"),
    ("Press and drag", "When placing: put it here, facing the way that you drag"),
    ("Shift and click or drag", "Gather several ready units, to give them one order"),
    ("M", "The ruler. It measures from the edge of a base"),
    ("V, G", "Sight and ranges of the model that you point at, or clicked last"),
    ("Z, Shift+Z", "Turn the view. In the settings it can turn to each player by itself"),
)
MARKS = (
    ("A pale glow", "The unit can still act; a grey one has acted"),
    ("A yellow or turquoise ring", "It is chosen, or gathered with others"),
    ("Corner marks", "A target: red for an enemy, white for a friend"),
    ("A dashed ring, a cross", "A figure that you can pick, and one that you have picked"),
    ("A red disc", "The figure would be hit"),
    ("A dark base, a white base", "A special weapon, and a civilian"),
    ("Square, triangle, diamond, disc", "From afar, a figure of the first to the fourth side"),
    ("A gold star", "A leader"),
    ("Sandbags, branches", "The team is dug in, and has gone to ground"),
    ("A badge", "A state in force; point at the figure for its name"),
    ("Hatched ground", "It floods next"),
)
