"""Strokes: their wire form, rendering and recognition. Knows no game."""
