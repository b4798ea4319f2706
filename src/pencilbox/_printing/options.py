"""What a user may choose. Kept apart, so that the command line can offer it and start quickly."""

from typing import Literal

Paper = Literal["a4", "letter"]
Palette = Literal["standard", "colourful-semantics"]
