"""The methods that turn a slot's counts into weights for classes, one module each."""
