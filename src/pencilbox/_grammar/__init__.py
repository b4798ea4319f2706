"""Four tiles of text in, a verdict out. Knows no game."""
