"""Both languages on one plane, for each preset and bootstrap round."""
