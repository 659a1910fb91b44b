import streamlit as st
from verbfit_dashboard import widgets, address
def render():
    widgets.heading("Triple", "How plausible")
    with widgets.controls():
        m = widgets.pick_model(english=True)
        v = address.text_input("Verb", "verb", "schießen")
        address.number("k","k",1,10,5)
    t, c = address.tabs("view", {"a":"Aa","b":"Bb"})
    c.write(t)
    st.write(m.score(v,"obj","Hund").plausibility)
