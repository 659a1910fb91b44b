"""The map: every word a point, as many labels as fit, and the words in focus on top."""

from verbfit_dashboard.charts.map.chart import clicked_word, map_chart
from verbfit_dashboard.charts.map.view import Focus, focus_places, view_of

__all__ = ["Focus", "clicked_word", "focus_places", "map_chart", "view_of"]
