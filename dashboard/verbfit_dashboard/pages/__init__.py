"""One module for each page, with a `render()` that the frame calls."""
