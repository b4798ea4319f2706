"""Two word games for children. Names in `__all__` are public; every module here is private."""
