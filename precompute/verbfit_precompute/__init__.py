"""From corpora to a verbfit model."""
