import pytest
from django.test import Client

from tests.web import PASSWORD


@pytest.fixture
def client(db):
    """A browser that, like a real one, must send its CSRF token."""
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def stranger(db):
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def account(django_user_model):
    return django_user_model.objects.create_user("aki", password=PASSWORD)
