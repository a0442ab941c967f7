"""The eight mapsheets."""

from .layout import Layout

SHEETS = (
    Layout(
        "village",
        "The Village",
        """
        F F . . . . F
         F = = . H . F
        . = = . H . .
         . . T T . . H
        . . . C T . .
         . . . T . . .
        . H . . . = T
         H H . = ~ M .
        . . = . M ~ F
         F F F . . F F
        """,
        roads=("0,4 E E E E SE E E", "3,0 SE SW SE SW", "3,4 SE SW SW SE SE"),
        streams="4,0 E; 4,1 NE E; 5,2 NE E SE; 4,3 E SE; 4,4 E SE; 3,5 E; 4,6 NE E",
        hedges="1,2 W SW SE; 2,2 SW; 2,1 NW NE; 1,1 NE; 2,8 W SW SE; 5,6 NE",
    ),
    Layout(
        "ford",
        "The Ford",
        """
        F . M . P P P
         F . M . = = P
        H . . . . H H
         T = . T . . H
        . . . . T . .
         . . . T . . .
        H . . . . . .
         . T . . = = .
        F . M . H = F
         F M . . . F F
        """,
        roads=("0,4 E SE E E NE E SE E", "3,0 SE SE SW SE", "3,5 SE SW SW SE", "3,7 W W"),
        streams="1,0 E; 1,1 NE E; 2,2 NE E; 2,3 NE E SE; 2,4 E SE; 1,5 E; 2,6 NE E SE;"
        "1,7 E SE; 1,8 E; 1,9 NE E",
        hedges="4,1 NW NE; 5,1 NW; 5,7 NW NE E; 4,7 W NW NE; 1,3 NW NE E",
        fords="1,5 E",
    ),
    Layout(
        "bocage",
        "The Bocage",
        """
        F F = . F F F
         = = . = = . F
        H F = . = H .
         . . . T . . T
        . . . = T . .
         . . = = . . .
        T . F . . . .
         F = = . = F H
        H F = . . = H
         F F T . = F F
        """,
        roads=("0,4 E E NE E SE SE E E", "3,0 SW SE SE", "4,5 SW SW SW SE"),
        hedges="1,1 NE E SE; 0,1 E; 2,2 NE E SE; 3,1 NW W SW; 4,1 NW NE E; 4,2 SW SE; 5,3 NE E;"
        "3,4 W NW; 2,5 NW W SE; 3,5 SW SE E; 1,7 NW W E; 2,7 NE E SE; 2,8 E; 4,7 NE NW W SW;"
        "5,8 W; 4,9 W NW; 0,6 SE",
    ),
    Layout(
        "ridge",
        "The Ridge",
        """
        P P . . H H P
         P . . . H P P
        H . . . H H .
         . . . H H . T
        . . . H . . .
         . . H . . . .
        T . H H . . .
         . H H . = = P
        P H P . = = H
         P H . . . P P
        """,
        roads=("0,4 E E E E SE E E", "3,0 SW SW SW SE", "4,5 SW SW SW SE"),
        hedges="4,7 W NW NE; 5,7 NW NE; 4,8 W SW",
    ),
    Layout(
        "marshes",
        "The Marshes",
        """
        F M M . . M F
         F M ~ . M ~ M
        . . M M . M .
         . . . T . . T
        . . . . . . .
         . . M . . . .
        H . M M . . .
         . M ~ . M . F
        F M M . M M .
         F . . . . M .
        """,
        roads=("0,4 E E NE E E SE SE E", "3,0 SE SE SW SW SE SE SW SW SE"),
        streams="1,3 E; 2,4 NW W; 1,5 NE E",
    ),
    Layout(
        "lake",
        "The Lake",
        """
        F F . . . P P
         F . . . H H P
        H H . . . = .
         . . . T C = H
        . . . . . . .
         . . ~ ~ . . .
        T . F ~ M . .
         . ~ ~ ~ . . F
        H . M ~ . = F
         F . . . = = F
        """,
        roads=("0,4 E E E E SE E E", "3,0 SW SE SE SE", "4,5 SE SW SW SW"),
        streams="1,1 SE; 1,2 E; 1,3 NE E; 2,4 NE E",
        hedges="5,2 NE E; 5,3 NE; 5,8 W NW NE; 4,9 NW",
    ),
    Layout(
        "forest",
        "The Forest",
        """
        P P . . F F .
         P P F . F . .
        . . . . F F H
         . . F F . . F
        . . F F . . .
         . . F T . . .
        F . . F . . .
         F ~ . . F P .
        . M F . P P H
         . F . . . P .
        """,
        roads=("0,4 E SE E E E E E", "3,0 SW SW SE SE SE", "3,5 SW SW SE SE"),
    ),
    Layout(
        "crossroads",
        "The Crossroads",
        """
        F F = . . H H
         F = = . H H F
        H T . . = = F
         . . . T . . F
        . . . T T . .
         . . = C . . .
        F . . . . . .
         H . = . . T .
        H H = . = . F
         F F . . = F F
        """,
        roads=(
            "0,4 E E E SE E E E",
            "3,0 SE SW SE SW",
            "3,5 SE SW SW SE",
            "3,2 W W",
            "3,7 E E",
        ),
        hedges="1,1 W NW; 2,1 SW SE; 4,2 SE; 5,2 SW SE E; 2,7 W NW NE; 2,8 W; 4,8 E NE; 2,5 SW SE",
    ),
)
