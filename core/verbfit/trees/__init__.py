"""Dependency trees as arrays, and what Universal Dependencies say of clauses."""
