"""Word sketches: a verb's nouns, a noun's verbs, and the difference between two verbs."""
