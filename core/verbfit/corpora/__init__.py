"""Corpus files: finding them, and reading any format or encoding as a stream of plain text."""
