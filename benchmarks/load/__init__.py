"""Rooms full of devices that play real games against servers on 127.0.0.1. Linux only."""
