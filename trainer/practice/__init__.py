"""Playing rounds: their questions, their results, and where a learner goes next."""
