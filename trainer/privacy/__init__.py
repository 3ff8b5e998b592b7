"""What the site stores about a learner, and their data as one file."""
