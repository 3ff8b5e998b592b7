"""Dealing, questions and marking. Pure Python on top of `scoring`."""
