from django.dispatch import Signal

# Sent with `guest` and `account`, inside the transaction that then deletes the guest.
guest_joined = Signal()

# Sent with `instance`, inside the transaction that begins that user's deletion.
user_withdrawn = Signal()

# Sent outside any transaction. A receiver deletes the rows of whatever it has withdrawn.
clearing_away = Signal()
