"""Monolingual models of how well a noun fits a slot."""
