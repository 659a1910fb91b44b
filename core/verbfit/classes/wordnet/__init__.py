"""WordNet's hierarchies, and the senses that each language's words have in them."""
