"""What is saved, and where. Knows nothing of what the saved bytes mean."""
