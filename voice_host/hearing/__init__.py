"""From an expectation and an utterance, or typed text, to what was heard."""
