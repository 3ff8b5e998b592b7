"""The kinds of question that drills ask."""
