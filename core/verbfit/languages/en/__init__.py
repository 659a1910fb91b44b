"""English: spelling, relations, grammar and lemmas."""
