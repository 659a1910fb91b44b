"""The tagging stage: lemmas and parts of speech for text that is not parsed whole."""
