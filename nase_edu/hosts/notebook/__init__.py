"""marimo and Jupyter: a panel is shown as an anywidget."""
