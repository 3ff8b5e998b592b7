"""What pages of the lower apps show about classes."""

from django import template

from trainer.accounts.models import User
from trainer.classes.due import Task, tasks_of

register = template.Library()


@register.filter
def to_do(student: User | None) -> list[Task]:
    return [task for task in tasks_of(student) if task.is_to_do]
