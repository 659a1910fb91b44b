"""An open model folder: its parts as objects, each loaded when first needed."""
