"""The saved evening, and model downloads."""
