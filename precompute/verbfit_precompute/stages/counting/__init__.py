"""The count stage: token shards in; vocabulary, window counts, slots and syntax out."""
