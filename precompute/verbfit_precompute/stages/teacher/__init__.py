"""Asks an English language model which nouns it expects in every English slot."""
