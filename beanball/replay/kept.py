"""The replays that the user folder keeps."""

from hashlib import sha256
from pathlib import Path

from beanball.replay.file import REPLAY, Replay
from beanball.storage.folder import REPLAYS
from beanball.storage.profile import Profile
from engine.files.atomic import write_atomically

SUFFIX = ".beanball"


def keep_replay(profile: Profile, replay: Replay) -> Path:
    """Writes it soon, under a name that takes no free text from it. Keeping it twice makes one file."""
    data = REPLAY.encode(replay)
    stem = f"{replay.played:%Y-%m-%d-%H%M%S}-{replay.game.mode}-{sha256(data).hexdigest()[:8]}"
    path = profile.folder.path / REPLAYS / f"{stem}{SUFFIX}"

    def write() -> None:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, data)

    profile.folder.write(write)
    return path


def kept_replays(profile: Profile) -> list[Path]:
    """Lists a profile's replay files, newest first."""
    profile.folder.flush()
    return sorted((profile.folder.path / REPLAYS).glob(f"*{SUFFIX}"), reverse=True)
