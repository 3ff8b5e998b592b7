"""Marking an answer and explaining it."""
