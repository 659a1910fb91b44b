"""Spanish: spelling, relations, grammar and lemmas."""
