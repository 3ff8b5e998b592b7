"""Reading an answer as people type it."""
