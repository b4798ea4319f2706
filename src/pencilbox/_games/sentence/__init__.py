"""Sentence Race. Rule numbers are those of docs/sentence-race.md."""
