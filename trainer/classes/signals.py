"""What classes ask of live rounds, and tell them."""

from django.dispatch import Signal

# Sent with `classroom` and `is_teacher`. The receiver returns the address of a round under way.
finding_live_round = Signal()

# Sent with the memberships `kept` and `dropped`, inside the transaction that merges them.
seats_merged = Signal()

# Sent with `classroom`, inside the transaction that archives it or begins its deletion.
class_closed = Signal()
