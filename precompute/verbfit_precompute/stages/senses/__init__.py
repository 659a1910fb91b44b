"""The senses of nouns and the uses of verbs, found in the corpus and translated one by one."""
