"""One player's user folder."""

from pathlib import Path

from pydantic import ValidationError

from beanball.storage.career import CAREER
from beanball.storage.collection import COLLECTION
from beanball.storage.files import SharedFile
from beanball.storage.folder import UserFolder
from beanball.storage.format import first_problem
from beanball.storage.home import user_folder
from beanball.storage.leaderboard import LEADERBOARD
from beanball.storage.settings import SETTINGS, Settings
from engine import UserError
from engine.closeable import Closeable


class Profile(Closeable):
    """Holds a player's settings and records. Close it, or use `with`.

    Nothing here raises for a bad file or disk: show what `take_notices` gives.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.folder = UserFolder(path or user_folder())
        self.career = SharedFile(self.folder, "career.json", CAREER)
        self.collection = SharedFile(self.folder, "collection.json", COLLECTION)
        self.leaderboard = SharedFile(self.folder, "leaderboard.json", LEADERBOARD)
        self.tour_leaderboard = SharedFile(self.folder, "tour-leaderboard.json", LEADERBOARD)
        self._settings = SharedFile(self.folder, "settings.json", SETTINGS)
        self.settings = self._settings.read()

    def change_settings(self, **changes: object) -> None:
        """Changes some settings at once, and saves them soon. Raises UserError for a value out of range."""
        try:
            self.settings = Settings.model_validate({**dict(self.settings), **changes})
        except ValidationError as error:
            raise UserError(first_problem(error)) from None
        checked = {name: getattr(self.settings, name) for name in changes}
        self._settings.change(lambda saved: saved.model_copy(update=checked))

    def take_notices(self) -> list[str]:
        """Messages that the player has not yet seen. It is cheap enough to ask every frame."""
        return self.folder.take_notices()

    def close(self) -> None:
        """Tries once more whatever the disk refused, and waits for every write."""
        self.folder.retry()
