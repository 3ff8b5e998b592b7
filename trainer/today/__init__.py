"""The home page: the first question, the aim, today's work and progress."""
