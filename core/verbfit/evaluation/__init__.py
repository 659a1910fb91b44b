"""How well the models agree with ratings and dictionaries."""
