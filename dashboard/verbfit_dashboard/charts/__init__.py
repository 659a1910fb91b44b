"""Functions from the library's results to Plotly figures."""
