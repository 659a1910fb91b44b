"""Users' corpora: finding the files, and reading them as a stream of text."""
