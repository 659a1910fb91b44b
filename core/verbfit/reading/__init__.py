"""Words and relations as people type them."""
