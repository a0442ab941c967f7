"""Capitals, naval bases, links and ornaments, by longitude and latitude unless said otherwise."""

CAPITALS = {
    "Vienna": (16.4, 48.3),
    "Moscow": (37.6, 55.75),
    "Berlin": (13.4, 52.5),
    "Paris": (2.35, 48.8),
    "London": (-0.2, 51.5),
    "Constantinople": (28.5, 41.25),
    "Rome": (12.5, 41.95),
    "United States": (-78.0, 39.0),
    "Japan/Australia": (147.0, -35.0),
}

# Each is moved to the nearest point of the coast between its territory and its sea zone.
NAVAL_BASES = (
    ("Berlin", "SZ 11", (14.2, 54.0)),
    ("Brest", "SZ 15", (-3.4, 47.7)),
    ("Constantinople", "SZ 20", (30.8, 41.1)),
    ("Greece", "SZ 20", (23.0, 40.3)),
    ("Japan/Australia", "SZ 33", (153.5, -26.0)),
    ("Karelia", "SZ 6", (39.5, 64.6)),
    ("Karelia", "SZ 12", (29.8, 59.9)),
    ("Kiel", "SZ 10", (8.2, 53.7)),
    ("London", "SZ 9", (1.3, 51.9)),
    ("Marseilles", "SZ 16", (5.6, 43.1)),
    ("Rome", "SZ 17.3", (11.8, 42.0)),
    ("Sevastopol", "SZ 21", (33.5, 44.6)),
    ("Trieste", "SZ 18", (15.6, 43.8)),
    ("United States", "SZ 1", (-73.0, 40.6)),
    ("Wales", "SZ 8", (-5.0, 51.7)),
)
PLANNED_BASES = ("Greece",)

# The name, the land that opens it, and the course.
CANALS = (
    ("Suez Canal", "Egypt", "32.2,31.9 32.3,30.8 32.55,29.9 33.3,28.3"),
    (
        "Kiel Canal",
        "Kiel; Denmark, Sweden",
        "8.1,54.35 8.8,54.2 9.6,54.2 10.3,54.5 11.2,54.55 12,54.42",
    ),
)
PASSAGES = (
    ("To the Pacific", "1530,800 1496,806 1466,824 1449,848 1440,876 1438,906"),
    ("To America", "190,484 190,526"),
)
"""On the sheet: across the insets' frames."""

MOUNTAINS = (
    "6.6,44.3 6.9,45.6 8.4,46.4 10.5,46.7 13,47.1 15,47.5",
    "-1.3,43 0.6,42.7 2.4,42.4",
    "-7,42.9 -4,43",
    "-5.8,40.3 -3.4,41.1",
    "-4.5,37 -2.6,37.3",
    "9.6,44.5 11.8,43.9 13.4,42.6 15.3,40.8",
    "18.6,49.3 21.5,49.3 24.3,48.2 25.8,46.9 26,45.7 23,45.4",
    "15.2,45 17.6,43.8 19.6,42.9",
    "20.6,40.6 21.8,38.9",
    "23,43.2 26.4,42.8",
    "12.6,50.3 15,50.8 17,50.1",
    "2.8,45.4 3.8,44.5",
    "-5,56.8 -3.5,57",
    "7,60 9,62 13,64 16,67",
    "39.5,44 43,43.1 47.5,41.5",
    "30.5,37.3 33.5,37 37,38.2 42,38.6",
    "45.5,36.5 49,33 54,28.8",
    "52,35.9 58,37",
    "65,34.4 70,35.6",
    "75,36 77.5,33 82,29.8",
    "76,38 81,36",
    "57.5,52.5 59,57 59,62 61,65.5",
    "-8,31 -5,32.6",
    "0,33.8 6.5,35.4",
    "37,7.5 38.5,12.5",
    "27,-31 30,-28",
    "41,20.5 44.5,15.5",
)

CAPTIONS = (
    ("ATLANTIC OCEAN", (120, 640)),
    ("INDIAN OCEAN", (1335, 885)),
    ("MEDITERRANEAN SEA", (1005, 686)),
    ("SZ 2", (186, 240)),
)
"""On the sheet, as the boxes below are."""
CARTOUCHE = (34, 862, 314, 1006)
COMPASS = (48, 46, 168, 166)
