"""What runs the stages: the cache, the workers and the build in progress."""
