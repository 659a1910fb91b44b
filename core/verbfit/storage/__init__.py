"""The model folder: its manifest, every part's name, and how arrays are encoded."""
