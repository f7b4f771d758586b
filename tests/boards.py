"""Whole positions for tests of play, each with what makes it useful."""

# A few moves from the win, with all cells free and no column empty.
ENDGAME = """Foundations: H-8 C-8 D-8 S-8
: 9S KH QS JH
: 9H KS QH JS
: 9C KD QC JD
: 9D KC QD JC
: TS
: TH
: TC
: TD"""

# Moving the king of hearts anywhere lets all go home.
LAST_MOVE = """Foundations: H-9 C-K D-K S-K
: QH JH TH KH
:
:
:
:
:
:
:"""

# A run of four on column 1 that fits column 2, with one free cell and no empty column.
LONG_RUN = """Foundations: H-4 C-4 D-4 S-4
Freecells: KC KD KH -
: 5C JS TH 9S 8H
: 5D 6C QH
: 5H 7C QS
: 5S 8C JC
: 6D 9C QC
: 6H TC 7D 7H 9D
: 6S 8D 9H TD KS
: 7S 8S JD JH QD TS"""

# The tallest column that a deal can grow: six cards under a run from king to ace.
TALL = """: 3D 4D 5D 6D 7D 8D KC QD JC TD 9C 8H 7C 6H 5C 4H 3C 2D AC
: 2H QS 3S 9D JD
: KS 5S QC 4C KD
: 8S JS 8C 7H JH
: 9H 9S 6C AS TH
: 7S 5H 2C KH QH
: 6S TC 3H 2S
: AH 4S AD TS"""

# These moves leave deal 617 with no move that changes anything.
STUCK_617 = "7a 2c 1d 3b 58"
# A friend's link, with those moves.
CHALLENGE_617 = "?deal=617#challenge=1.617.4.75.a-7a2c1d3b58z"

# Column 1 ends in a run of three; the 9 of clubs fits column 2, the 8 of hearts column 3; column 8 is empty.
RUNS = """Foundations: H-4 C-4 D-4 S-4
: KH 5C KS 9C 8H 7S
: 6H 5D QH TD
: 6C QS KD 9S
: 6D 7H JC 5H
: 6S 7C 8C JH QC QD
: 7D 8D 9D TC JD KC
: 8S 9H TH JS TS 5S
:"""
