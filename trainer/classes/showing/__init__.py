"""A class's questions on paper and on the projector."""
