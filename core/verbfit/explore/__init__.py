"""Views of a whole model or corpus: maps, the bootstrap's history and example lines."""
