"""A model for any language from its raw text, against the English side of an existing model."""
