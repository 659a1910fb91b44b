"""One triple or a table of them, scored; results and their notes."""
