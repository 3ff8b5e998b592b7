"""The scorekeeper: a real game, kept on one phone or several."""
