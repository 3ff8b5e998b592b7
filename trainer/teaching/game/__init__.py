"""The game around the hands: endings, scores and sticks."""
