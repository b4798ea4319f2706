"""Builds the client and its assets. Standard library only: it runs before any install."""
