"""How large a class may be."""

MOST_PUPILS = 60
LETTERS_IN_A_TITLE = 60
