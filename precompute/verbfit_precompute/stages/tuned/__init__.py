"""The stages behind the `tuned` preset."""
