"""Sources: what a round asks. `stored.py` knows them all."""
