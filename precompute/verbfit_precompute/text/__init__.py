"""Corpus files as shards, tokens, lemmas and parses."""
