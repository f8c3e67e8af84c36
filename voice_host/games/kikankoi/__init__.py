"""KIKANKOI: shed your cards by giving answers that nobody has given yet."""
