"""Adds phrasal verbs, such as "put out", to the English side of `tuned`."""
