"""From a verb's classes to those of the same verb sense in another language."""
