"""A map on a page: the chart that follows the pointer, and a slot drawn on it."""
