"""Trains the networks that ship in the package. See docs/recogniser.md."""
