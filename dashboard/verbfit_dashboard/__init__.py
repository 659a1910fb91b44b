"""The Streamlit app: navigation, pages and charts."""
