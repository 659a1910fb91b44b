"""From parsed text to lemmas, verbs and their arguments."""
