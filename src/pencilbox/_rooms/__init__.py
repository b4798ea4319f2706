"""Seats, devices and clocks. Runs any game, and names none."""
