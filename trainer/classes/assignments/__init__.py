"""Setting homework, its terms, and a student's way into it."""
