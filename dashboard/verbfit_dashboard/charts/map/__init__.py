"""The map: every word a point, as many labels as fit, and the words in focus on top."""

from verbfit_dashboard.charts.map.scene import Scene
from verbfit_dashboard.charts.map.slot import slot_chart
from verbfit_dashboard.charts.map.view import Focus, MapView, focus_places, frame_of
from verbfit_dashboard.charts.map.words import words_chart

__all__ = ["Focus", "MapView", "Scene", "focus_places", "frame_of", "slot_chart", "words_chart"]
