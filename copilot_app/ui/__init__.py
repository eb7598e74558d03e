"""The pages, by feature. A feature keeps its state beside its `page`. Only pages and the shell import Streamlit."""
