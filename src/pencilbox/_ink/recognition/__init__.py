"""Looks at ink: what it may be a picture of, and whether it holds writing."""

from pencilbox._ink.recognition.looking import (
    Recognition,
    labels,
    look,
    look_at_paper,
    papers_have_writing,
)

__all__ = ["Recognition", "labels", "look", "look_at_paper", "papers_have_writing"]
