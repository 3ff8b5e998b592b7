"""Who is in a class: its list of students, their cards, and joining."""
