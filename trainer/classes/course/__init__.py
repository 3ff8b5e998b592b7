"""A class's assignments as one course: laying it out, moving, copying and deleting it."""
