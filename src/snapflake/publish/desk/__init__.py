"""Serves the teacher's desk to a browser on this computer. Its screens are in `widgets.desk`."""
