"""Lists of names as a teacher would paste them."""

from trainer.classes.people.pasted import table_of


def read_names(text):
    return [name.whole for name in table_of(text).read().names]
