from django.dispatch import Signal

# Sent with `guest` and `account`, inside the transaction that then deletes the guest.
guest_joined = Signal()
