"""A course of evenings: for each, all that a teacher needs to give it."""
