"""What is saved, and where. The store holds bytes, and knows neither rooms' nor games' shapes."""
