"""Tiles and cards: the built-in ones, import and checks."""
