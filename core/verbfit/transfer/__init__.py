"""From a source triple to English slots, and from their scores to one plausibility."""
