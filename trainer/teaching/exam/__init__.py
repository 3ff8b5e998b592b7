"""Exam papers, and the kinds of question that only they ask."""
