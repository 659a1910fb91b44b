"""The parts behind class-based preferences: WordNet's hierarchy, and triples to hang on it."""
