"""A corpus's verbs and nouns, counted by WordNet sense."""
