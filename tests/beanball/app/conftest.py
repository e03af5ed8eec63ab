import pytest

from beanball.app.shell import App
from beanball.storage.profile import Profile
from engine.platform.virtual import VirtualWindow
from tests.rounds import CONTENT


@pytest.fixture(scope="module")
def plain_content():
    return CONTENT


@pytest.fixture
def app(plain_content):
    with Profile() as profile, App(VirtualWindow(), plain_content, profile) as app:
        yield app
