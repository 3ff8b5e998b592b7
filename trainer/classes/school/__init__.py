"""What leaves a class for a school: marks for its systems, links, due dates and certificates."""
