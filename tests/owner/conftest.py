import pytest

from tests.classes.cast import person


@pytest.fixture
def owner(db):
    browser = person("owner")
    browser.user.is_superuser = browser.user.is_staff = True
    browser.user.save()
    return browser


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
