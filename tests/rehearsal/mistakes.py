"""For each shipped drill, the wrong answers that it is there to catch."""


def press(*labels):
    return [{"button": label} for label in labels]


def at_hulls(piece, target):
    return {"piece": piece, "button": "At hulls", "target": target}


def march(kind, start, end, count=None):
    return {"piece": kind, "in": start, "place": end, "count": count}


def ambush_at(point):
    shot = {"piece": "Anti-tank platoon", "target": "tanks"}
    return [{"at": point}, *press("End movement"), shot]


def strider_shoots(target):
    walk, shot = {"piece": "strider", "drag": (40.3, 36)}, {"piece": "strider", "target": target}
    return [walk, shot, *press("End charges")]


def tank_shoots_from(point):
    return [{"piece": "tank", "drag": point}, {"piece": "tank", "target": "skiff"}]


MISTAKES = {
    "battlefield/last_turn": [[{"piece": "holder", "place": "G6"}, *press(*["End phase"] * 2)]],
    "battlefield/rear_armour": [[*press("End phase"), {"piece": "tank", "target": "enemy"}]],
    "battlefield/theft": [[{"piece": "thief", "place": "L6"}, *press("End phase")]],
    "rising_tide/last_gunner": [
        [{"piece": "band", "target": "Right door gunner"}],
        [{"piece": "band", "button": "Assault", "target": "Right door gunner"}],
    ],
    "rising_tide/one_is_a_draw": [
        press("Take off"),
        [*press("Wait"), {"piece": "squad", "target": "mob"}],
    ],
    "rising_tide/two_boats": [
        [at_hulls("gun", "raft"), at_hulls("rpg", "boat"), *press("The rest hold")]
    ],
    "hold_the_line/ambush": [ambush_at((24, 8)), ambush_at((62, 11))],
    "hold_the_line/foothold": [[{"piece": "tanks", "drag": (56, 33)}]],
    "hold_the_line/passengers": [
        [{"piece": "motor", "drag": (22, 11.5)}, *press("End movement", "End shooting")]
    ],
    "mortalis/back_door": [[{"button": "Leaper", "at": (63, 36)}, *press("End shooting")]],
    "mortalis/the_gap": [tank_shoots_from((47, 32))],
    "mortalis/who_denies": [strider_shoots("leeches")],
    "europe_1914/italy": [press("Diplomacy > Ours", "End moves")],
    "europe_1914/portugal": [
        [
            march("infantry", "Paris", "Lorraine", 2),
            *press("To battle"),
            {"place": "Lorraine"},
            *press("As suggested"),
        ]
    ],
    "europe_1914/revolution": [
        [
            *(march("infantry", "Belarus", land, 1) for land in ("Ukraine", "Livonia", "Moscow")),
            *press("End moves"),
        ]
    ],
}
