"""The conversation: what to say, what to expect, and what to make of the reply."""
