"""The colours. Each has a contrast of at least 3:1 on the light and on the dark background.

The hues are Okabe and Ito's, which people with any common colour blindness can tell apart.
"""

from verbfit_dashboard.text import markdown

_LANGUAGES = {"en": "#1f83c6", "de": "#d55e00", "es": "#009e73"}
_OWN_LANGUAGE = "#c4669b"

# For what belongs to no language: the thing chosen, the rest, and a warning.
ACCENT = "#7c6bd9"
MUTED = "#8a8f98"
WARNING = "#b8860b"
# Fills and grid lines, translucent so that they suit both backgrounds.
FAINT = "rgba(138, 143, 152, 0.18)"
# Text on a tint, which is light in both themes.
INK = "#1a1c23"

PRESET_COLOURS = {"tuned": ACCENT, "paper": MUTED}
RIGHT, WRONG = ACCENT, WARNING


def language_colour(language: str) -> str:
    return _LANGUAGES.get(language, _OWN_LANGUAGE)


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, {opacity:.2f})"


def tint(colour: str, strength: float) -> str:
    """The colour mixed with white."""
    channels = bytes.fromhex(colour.removeprefix("#"))
    return "#" + bytes(round(255 - strength * (255 - channel)) for channel in channels).hex()


def word(text: str, language: str) -> str:
    """Markdown for a word in its language's colour. The text is escaped here."""
    return f':color[**{markdown(text, language)}**]{{foreground="{language_colour(language)}"}}'
