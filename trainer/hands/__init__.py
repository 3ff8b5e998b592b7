"""My hands: the hands that a learner has saved, to answer again, change, print and share."""
