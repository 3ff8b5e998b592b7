"""The versioned JSON in which questions, marks and rules are stored."""
