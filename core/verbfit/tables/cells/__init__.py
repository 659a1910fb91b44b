"""A user's file, whatever its format, as rows of text cells."""
