"""Reading the sentences that a user types: from her text to clauses that can be scored."""
