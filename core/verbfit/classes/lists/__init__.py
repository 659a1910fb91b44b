"""A verb's top classes as a reader gets them: named, with their nouns, and judged."""
