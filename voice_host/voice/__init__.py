"""From a line of text to samples."""
