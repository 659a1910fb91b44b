"""A verdict in words, above the scale from 1 to 7 with a mark at its rating."""

import streamlit as st

from verbfit import HIGHEST, LOWEST, MIDDLE, Event, Result, rating_figure
from verbfit_dashboard import theme

_TRACK = "position:relative;height:.5rem;border-radius:.25rem;margin:.35rem .3rem .1rem"
_MARK = "position:absolute;top:-.3rem;width:.4rem;height:1.1rem;margin-left:-.2rem"
_TICKS = "display:flex;justify-content:space-between;font-size:.8rem;opacity:.75"


def show_verdict(scored: Result | Event, width: int) -> None:
    with st.container(gap=None, width=width):
        verdict = f"**{scored.rating_word.capitalize()}**" if scored.rating_word else ""
        st.markdown(f"{verdict} {':orange-badge[thin evidence]' * scored.thin_evidence}")
        if scored.expected_rating is not None:
            _show_scale(scored.expected_rating, sure=not scored.unsure_because)


def _show_scale(rating: float, sure: bool) -> None:
    """The mark has the colour of its half of the scale; or it is grey, for an unsure rating."""
    low, high = (theme.translucent(colour, 0.3) for colour in (theme.WRONG, theme.RIGHT))
    colour = theme.MUTED if not sure else theme.RIGHT if rating >= MIDDLE else theme.WRONG
    share = (rating - LOWEST) / (HIGHEST - LOWEST)
    ticks = "".join(f"<span>{number}</span>" for number in range(LOWEST, HIGHEST + 1))
    st.html(
        f"<div role='meter' aria-label='Expected rating' aria-valuemin='{LOWEST}' "
        f"aria-valuemax='{HIGHEST}' aria-valuenow='{rating_figure(rating)}'>"
        f"<div style='{_TRACK};background:linear-gradient(90deg,{low} 50%,{high} 50%)'>"
        f"<div style='{_MARK};left:{share:.1%};background:{colour}'></div></div>"
        f"<div style='{_TICKS}'>{ticks}</div></div>"
    )
