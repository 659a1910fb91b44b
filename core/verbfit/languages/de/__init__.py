"""German: spelling, relations, grammar and lemmas."""
