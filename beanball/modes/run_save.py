"""An unfinished run's file."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, model_validator

from beanball.modes.definitions import MODES
from beanball.modes.header import with_unranked
from beanball.modes.in_flight import IN_FLIGHT, InFlight
from beanball.modes.standing import SavedCounts, Stage
from beanball.mods.kept_packs import drop_unused, keep
from beanball.mods.pack import Pack
from beanball.replay.file import MOST_TOTAL, Mode, Replay, Unranked
from beanball.storage.files import SPARE, GrowingFile
from beanball.storage.folder import RUNS
from beanball.storage.format import DamagedError, Format, NewerError, Stored
from beanball.storage.profile import Profile
from engine import UserError
from engine.files.atomic import remove, write_atomically

_ENDED = ".ended.json"


class SavedRun(Stored):
    """An unfinished run, as it is stored."""

    next_pitch: Annotated[int, Field(ge=1, le=10**8)]
    """The first pitch of the round that has been neither decided nor dropped."""
    windups: NonNegativeInt = 0
    """Each one changes the file, so a second copy cannot throw a pitch that the first has shown."""
    shopping: bool = False
    """In place of the `standing`, in a save of version 1 or 2."""
    standing: SavedCounts | None = None
    rules: Annotated[str, Field(max_length=255)] | None = None
    """The digest of the rules that it was last played by, if it has outlived those that it began with."""
    packs: dict[str, Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]] = Field(default_factory=dict)
    """The version of each installed pack that it uses, by id."""
    replay: Replay

    @model_validator(mode="after")
    def _can_go_on(self) -> Self:
        game, result, pitches = self.replay.game, self.replay.result, self.replay.rounds[-1].pitches
        if not MODES[game.mode].saved or MODES[game.mode].dated != bool(game.day):
            raise ValueError(f"no run has the mode '{game.mode}' and the day {game.day}")
        if pitches and self.next_pitch <= pitches[-1].number:
            raise ValueError("its next_pitch has been played already")
        stage = self.standing.stage if self.standing else Stage.ROUND
        met_a_boss = game.mode in (Mode.TOUR, Mode.DAILY_TOUR) and self.replay.rounds[-1].boss and pitches
        if stage in (Stage.ROUTE, Stage.WON) and not met_a_boss:
            raise ValueError(f"it is at the stage '{stage}', but has beaten no boss")
        score = 0 if self.replay.rounds[-1].score else result.score  # a Tour's may be any size
        if max(abs(score), result.home_runs, abs(result.coins)) > MOST_TOTAL // 2:
            raise ValueError("its result is more than any game's")
        return self


SAVED_RUN = Format("beanball-run", SavedRun, migrations=(dict, dict), compact=True, grows=True)
"""Versions 2 and 3 only add fields, and each has a default."""


def saved_files(profile: Profile, mode: Mode) -> list[GrowingFile[SavedRun]]:
    """The latest first, with any of which only the spare is left."""
    profile.folder.flush()
    dated = []
    folder = profile.folder.path / RUNS
    for path in (*folder.glob(f"{mode}-*.json"), *folder.glob(f"{mode}-*.json{SPARE}")):
        try:
            dated.append((path.stat().st_mtime_ns, path.name.removesuffix(SPARE)))
        except OSError:  # another copy of the game has just finished it
            continue
    names = dict.fromkeys(name for _, name in sorted(dated, reverse=True))
    return [_file(profile, name) for name in names]


def has_ended(path: Path) -> bool:
    """Whether a save is of a run that is over, and only waits for its records to be written."""
    return path.name.endswith(_ENDED)


def _file(profile: Profile, name: str) -> GrowingFile[SavedRun]:
    return GrowingFile(profile.folder, f"{RUNS}/{name}", SAVED_RUN)


class RunSave:
    """Keeps one run in its file, and never writes over what another copy of the game has saved there.

    Of two copies that resume a run, the first to save goes on with it. The other branches off: it takes a
    new id and a file of its own, and is not ranked.
    """

    def __init__(self, profile: Profile, header: Replay, packs: Sequence[Pack]) -> None:
        self._profile, self._header, self._packs = profile, header, packs
        self._file = self._file_for(header.id)
        self._on_disk: SavedRun | None = None
        """What this game last read or wrote."""
        self._waiting: SavedRun | None = None
        self._in_flight: InFlight | None = None
        self._branch_id: str | None = None

    def take_over(self, saved: SavedRun, file: GrowingFile[SavedRun]) -> None:
        self._file, self._on_disk = file, saved

    def on_branch(self, replay: Replay) -> Replay:
        """The replay with the id and the ranking that branching off has given it, if it has."""
        if self._branch_id in (None, replay.id):
            return replay
        return with_unranked(replay.model_copy(update={"id": self._branch_id}), Unranked.SECOND_COPY)

    def save(self, run: SavedRun) -> None:
        """Writes it soon. Of saves that pile up, only the last is written."""
        self._waiting = run
        self._profile.folder.write(self._write)

    def save_in_flight(self, pitch: InFlight) -> None:
        """Saves a pitch in a file of its own, since it is of no use once the pitch is decided."""
        self._in_flight = pitch
        self._profile.folder.write(self._write_in_flight)

    def last_in_flight(self) -> InFlight | None:
        """The latest pitch to have left the hand, whether or not it has been decided since."""
        with suppress(OSError, DamagedError, NewerError):
            return IN_FLIGHT.decode(self._pitch_file.read_bytes())
        return None

    def end(self) -> None:
        """Marks the run as over, by its file's name, which even a full disk lets change. It waits."""
        self._profile.folder.write(self._mark_as_ended)
        self._profile.folder.write(self._write)  # the spare is gone, so there may now be room for the ending
        self._profile.folder.flush()

    def remove(self) -> None:
        """The caller holds the lock. Raises OSError."""
        self._branch_if_overtaken()
        self._file.rewrite(lambda _: None)
        remove(self._pitch_file)
        self._on_disk = self._waiting = self._in_flight = None
        if self._packs:
            home = self._profile.folder.path
            drop_unused(home, list((home / RUNS).glob("*.json*")))

    @property
    def _pitch_file(self) -> Path:
        path = self._file.path
        return path.with_name(f"{path.name.partition('.')[0]}.pitch")

    def _write_in_flight(self) -> None:
        if self._in_flight and self._on_disk:
            write_atomically(self._pitch_file, IN_FLIGHT.encode(self._in_flight))

    def _write(self) -> None:
        if (run := self._waiting) is None:
            return
        self._branch_if_overtaken()
        run = run.model_copy(update={"replay": self.on_branch(run.replay)})
        if run != self._on_disk and self._file.save(run):
            self._on_disk = run
            self._keep_packs()

    def _keep_packs(self) -> None:
        for pack in self._packs:
            try:
                keep(pack, self._profile.folder.path)
            except UserError as error:
                self._profile.folder.tell(f"This run has no copy of its pack {pack.about.name}: {error}")

    def _mark_as_ended(self) -> None:
        if has_ended(self._file.path):
            return
        self._branch_if_overtaken()
        if self._on_disk is not None:
            self._file = self._file.renamed(self._file.path.name.removesuffix(".json") + _ENDED)

    def _branch_if_overtaken(self) -> None:
        if self._on_disk is None or has_ended(self._file.path) or self._file.holds(self._on_disk):
            return
        self._branch_id = secrets.token_hex(8)
        self._file, self._on_disk = self._file_for(self._branch_id), None
        self._profile.folder.tell(
            "Another copy of the game has gone on with this run. This one is saved apart, and is not ranked."
        )

    def _file_for(self, game_id: str) -> GrowingFile[SavedRun]:
        return _file(self._profile, f"{self._header.game.mode}-{game_id}.json")
