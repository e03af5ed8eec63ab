"""Drills, the party and the duel, played through their screens."""

from dataclasses import replace

import pytest

from beanball.games.drill.file import Medals, load_drill
from beanball.games.party.file import party_file
from beanball.games.party.game import Party, PartyChoices, guests_for
from beanball.games.party.screens.calls import CallsPage
from beanball.games.party.screens.flow import PartyFlow
from components.at_bat import Phase
from engine.input.events import ButtonEvent, DropEvent, PadEvent, StickEvent
from engine.ui.widgets import Box
from rules.play import Result
from tests.player import CONTROLS, Player
from tests.rounds import CONTENT


class SofaPlayer(Player):
    """Holds gamepad `pad`, if that is their device, and lives at a low frame rate to keep the tests quick."""

    def __init__(self, app, device="mouse", pad=1):
        super().__init__(app, device, fps=10)
        self.pad = pad
        if device == "pad":
            self.send(PadEvent(self.now, True, pad=pad))
        else:
            self.tap("key:left-shift")

    def send(self, *events):
        def from_here(event):
            on_a_pad = isinstance(event, StickEvent) or getattr(event, "control", "").startswith("pad:")
            return type(event)(**vars(event) | {"pad": self.pad}) if on_a_pad else event

        super().send(*map(from_here, events))

    def point(self, position):
        if self.device == "mouse":
            super().point(position)

    def pick(self, way):
        """One of a duel's picks."""
        self.wait(0.5)
        if self.device == "mouse":
            x, y = self.app.input.pointer
            across, down = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "": (0, 0)}[way]
            self.click((x + across * 0.06, y + down * 0.06))
        else:
            self.tap(*[CONTROLS[self.device][way]] if way else ())
            self.do("accept")


def sit(open_game, device="mouse", **settings):
    app = open_game(device).app
    app.change_settings(**settings)
    return SofaPlayer(app, device)


def hold_party(player, count=2, **choices):
    guests = [each.model_copy(update={"one_button": True}) for each in guests_for(CONTENT, count)]
    party = Party(CONTENT, guests, PartyChoices(seed=4, **choices))
    player.app.director.push(PartyFlow(player.app, party))
    return party


@pytest.mark.parametrize("device", CONTROLS)
def test_a_drill_ends_on_its_medal_and_the_menu_remembers_it(open_game, device, monkeypatch):
    short = {"pitches": 1, "medals": Medals(bronze=1, silver=2, gold=3)}
    monkeypatch.setattr(
        "beanball.games.drill.game.load_drill", lambda *named: replace(load_drill(*named), **short)
    )
    player = sit(open_game, device, one_button=device != "mouse")
    player.choose("DRILLS", "CLOCKWORK")
    assert "Swing on time" in player.text
    assert f"Press {player.app.prompt('swing').upper()}" in player.text
    player.choose("START")
    player.finish_round()
    player.wait(1.5)
    assert {"GOLD!", "NEW BEST!"} <= set(player.text.splitlines())
    player.choose("NEXT DRILL")
    assert "GREEN LIGHT" in player.text
    player.do("back")
    player.wait(0.5)
    assert "3 OF 36 MEDALS" in player.text
    assert player.app.profile.career.read().best_in("clockwork").assisted == (device != "mouse")


@pytest.mark.parametrize("device", CONTROLS)
def test_a_party_is_set_up_played_and_won_on_one_device(open_game, device, monkeypatch):
    monkeypatch.setattr(
        "beanball.games.party.screens.menu.party_file",
        lambda _: replace(party_file(CONTENT), innings=1, turn=1),
    )
    player = sit(open_game, device)
    player.choose("PARTY", "PLAYER 2", "ONE BUTTON", "NAME", "Z", "DONE", "DONE")
    player.choose("PLAY BALL!")
    assert "INNING 1 OF 1  -  1 PITCH\nPLAYER 1" in player.text
    player.choose("BATTER UP!")
    first = player.session
    player.finish_round(late_ms=200)
    assert "\nZ\nIS UP" in player.text
    player.choose("BATTER UP!")
    second = player.session
    player.finish_round()
    assert [play.pitch.throw for play in first.plays] == [play.pitch.throw for play in second.plays]
    player.wait(4)
    assert f"Z\nWINS BY {second.score:,}" in player.text
    player.choose("REMATCH")
    assert (player.session.score, player.session.game.seed != first.game.seed) == (0, True)
    assert [guest.name for guest in player.app.settings.guests[:2]] == ["Player 1", "Z"]


@pytest.mark.parametrize("device", CONTROLS)
def test_a_duel_throws_what_was_called_and_the_screen_never_tells(open_game, device):
    player = sit(open_game, device)
    player.point((0.5, 0.5))
    party, pictures = hold_party(player, duel=True, pitches=1), []
    for way in ("up", "right"):
        player.pick(way)
        player.wait(1)
        pictures.append(player.page.painter.paint(player.app.size).tobytes())
        player.do("back")
    assert isinstance(player.page, CallsPage)
    assert pictures[0] == pictures[1]
    for ways, late_ms in ((("down", "left", "right"), 200), (("", "", ""), 0)):
        for way in ways:
            player.pick(way)
        player.choose("BATTER UP!")
        player.until(lambda: player.phase is Phase.WINDUP)
        assert player.play.hud.find("PitchChip")[Box].opacity == 0
        player.finish_round(late_ms)
    pitch = party.seats[0].session.plays[0].pitch
    assert (pitch.kind, pitch.park_ball.id, pitch.target) == (
        "curveball",
        "ghost",
        pytest.approx((-0.225, 0.8)),
    )
    assert party.standings()[0].name == "Player 2"


def test_only_the_batters_pad_bats_and_unplugging_any_pauses(open_game):
    one = sit(open_game, "pad")
    two, keys = SofaPlayer(one.app, "pad", 2), SofaPlayer(one.app, "key")
    one.choose("PARTY", "PLAY BALL!")
    two.do("accept")
    assert "Only gamepad 1 can bat." in one.text
    one.choose("BATTER UP!")
    bat = one.play.derby.bat
    two.tilt("right", (1, 1))
    two.tilt("left", (0, 1))
    assert (bat.aim[0], bat.hold) == (pytest.approx(0, abs=0.1), (0, 0))
    for other in (two, keys):
        assert other.swing().result in (Result.BALL, Result.STRIKE)
    assert one.swing().swing is not None
    one.send(PadEvent(one.now, False, pad=2, in_use=False))
    assert "PAUSED" in one.text
    one.choose("RESUME")
    one.send(PadEvent(one.now, False, pad=1))
    assert "The batter's gamepad is unplugged" in one.text
    keys.choose("RESUME")
    keys.until(lambda: keys.phase is Phase.WINDUP)
    assert keys.swing().swing is not None


def test_a_second_pause_in_flight_is_no_second_chance(open_game):
    player = sit(open_game, "key")
    player.choose("DRILLS", "SWEET SPOT", "START")
    for decided in (0, 1):
        player.until(lambda: player.phase is Phase.PITCH)
        player.send(ButtonEvent(player.now, "key:escape", True), ButtonEvent(player.now, "key:escape", False))
        player.choose("RESUME")
        assert len(player.session.kind.marks) == decided


def test_a_party_says_that_a_dropped_pack_waits_and_is_rescued_from_a_crash(open_game, tmp_path):
    player = sit(open_game, "mouse")
    hold_party(player)
    player.wait()
    player.send(DropEvent(player.now, (tmp_path / "yard.zip",)))
    player.wait()
    assert "at the title" in player.notices and player.app.rescue().name == "Player 1"
