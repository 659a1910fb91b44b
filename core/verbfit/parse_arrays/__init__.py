"""Dependency parses as NumPy arrays. The rules that read them are in `syntax`."""
