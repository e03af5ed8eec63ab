"""The balls that react, break, remember and take aim."""

import math
from dataclasses import replace
from unittest.mock import Mock

import pytest
from pytest import approx

from beanball.derby import Bot, Derby, Recording, play_headless, round_setup
from beanball.lab.look_check import look_problems
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.start import quick_derby
from beanball.modes.verify import verify
from beanball.replay.record import history_of
from beanball.view.derby_view import DerbyView
from components import signals
from components.at_bat import Phase
from components.balls.egg import EGG_BROKE
from components.balls.ghost import Ghost
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.gameplay.sound import SoundOutput
from engine.visuals import Light, Mesh
from rules.context import Context
from rules.hint import ring_at
from rules.history import History, PastPlay
from rules.inputs import Aim, Press
from rules.play import Cost
from rules.swing import on_time_press
from rules.throwing import reacted, reacted_to_still_aim
from systems.balls.egg import EggSystem
from tests.rounds import CONTENT, TUNING, played, thrown, umpire_for


def game(ball, skill="good", pitches=8, fps=None):
    session = quick_derby(CONTENT, None, forced_ball=ball, pitches=pitches, seed=5)
    play_out(session, Autopilot(CONTENT, skill), fps)
    return session


@pytest.mark.parametrize("ball", ["magnet", "egg", "combo", "beanball"])
def test_its_look_and_scene_keep_the_contract(ball):
    assert look_problems(CONTENT, ball) == []


def test_the_magnet_shies_from_the_aim_and_agrees_with_itself_so_far():
    pitch = thrown("magnet")
    (x, y), at = pitch.target, pitch.next_instant
    fled = reacted(pitch, (x - 0.1, y))
    assert fled.target == approx((x + 0.11 * 0.75, y))
    assert fled.position_at(at) == pitch.position_at(at)
    assert fled.position_at(pitch.flight_s) == approx((*fled.target, 0))
    assert reacted_to_still_aim(pitch, (x + 0.5, y)).target == pitch.target
    assert math.dist(reacted(pitch, pitch.target).target, pitch.target) == approx(0.11)


@pytest.mark.parametrize("skill", ["good", None])
def test_the_aims_that_it_read_are_stored_and_checked_for_taken_pitches_too(skill):
    replay = game("magnet", skill, pitches=3).replay()
    (first, *rest) = replay.rounds[0].pitches
    assert [len(pitch.aims) for pitch in replay.rounds[0].pitches] == [2, 2, 2]
    verify(CONTENT, replay)
    forged = replay.rounds[0].model_copy(update={"pitches": (first.model_copy(update={"aims": ()}), *rest)})
    with pytest.raises(UserError, match="pitch 1's"):
        verify(CONTENT, replay.model_copy(update={"rounds": (forged,)}))


def test_it_flies_alike_at_any_frame_rate_in_playback_and_from_a_recording():
    session = game("magnet", pitches=3)
    assert game("magnet", pitches=3, fps=17).replay().rounds == session.replay().rounds
    targets = [play.pitch.target for play in session.plays]
    with Playback(CONTENT, session.replay()).start() as derby:
        play_headless(derby, 11)
        assert [play.pitch.target for play in derby.at_bat.plays] == targets
    setup = round_setup(CONTENT, forced_ball="magnet", pitches=3, seed=5)
    with Derby(CONTENT, setup, Bot(TUNING, "good", 5)) as derby:
        inputs = []
        derby.world.signals.connect(signals.INPUT, inputs.append)
        play_headless(derby)
    with Derby(CONTENT, setup, Recording(inputs)) as derby:
        play_headless(derby)
        assert [play.pitch.target for play in derby.at_bat.plays] == targets


def test_a_swing_that_was_over_before_an_instant_takes_its_reaction_back():
    umpire = umpire_for(forced_ball="magnet", pitcher="lobbin-lima")
    pitch = reacted_to_still_aim(umpire.pitch(1), (0, 0.8))
    assert len(umpire.swung_at(pitch, 0).reactions) == 1
    assert umpire.swung_at(pitch, on_time_press(pitch, TUNING.batting)) is pitch


def test_an_egg_breaks_off_the_sweet_spot_and_pays_whole():
    broken, whole = played(thrown("egg"), along=0.08), played(thrown("egg"))
    assert (broken.award.call, broken.award.cost, broken.tally.outs) == ("SPLAT!", Cost.FOUL, 0)
    assert broken.flight.distance < 10
    assert whole.coins == played().coins + 4


def test_an_eggs_scene_comes_with_it_breaks_once_and_leaves_with_it():
    setup = round_setup(CONTENT, forced_ball="egg", seed=5)
    setup = replace(setup, park=replace(setup.park, balls=()))
    pitch = setup.umpire(CONTENT.effects, TUNING).pitch(1)
    swing = [
        Aim(1, 0, pitch.target[0] - 0.08, pitch.target[1]),
        Press(1, on_time_press(pitch, TUNING.batting)),
    ]
    with Derby(CONTENT, setup, Recording(swing)) as derby:
        before, breaks = len(derby.world.query(Node)), []
        derby.world.signals.connect(EGG_BROKE, breaks.append)
        derby.world.signals.connect(signals.CONTACT, lambda _: derby.change(forced_ball=None))
        while derby.at_bat.phase is not Phase.RESULT:
            derby.step(0.1)
        egg = derby.ball.find("Looks/egg")
        assert (len(breaks), egg.find("Body").visible, egg.find("Fried").visible) == (1, False, True)
        while derby.at_bat.pitch.number == 1:
            derby.step(0.1)
        assert len(derby.world.query(Node)) == before and not egg.alive


def test_a_component_that_dressing_adds_leaves_with_the_pitch(monkeypatch):
    monkeypatch.setattr(EggSystem, "dress", lambda self, look, s, node: node.add(Light()))
    setup = round_setup(CONTENT, forced_ball="egg", seed=5)
    with Derby(CONTENT, replace(setup, park=replace(setup.park, balls=())), Recording([])) as derby:
        while derby.at_bat.phase is not Phase.PITCH:
            derby.step(0.1)
        assert Light in derby.ball
        derby.change(forced_ball=None)
        while derby.at_bat.pitch.number == 1:
            derby.step(0.1)
        assert Light not in derby.ball


def test_a_combo_pays_one_more_each_time_that_it_is_hit_live_resumed_and_verified():
    session = game("combo", "pro", pitches=5)
    paid = [dict(play.award.payments) for play in session.plays if play.hit]
    assert (
        len(paid) > 2
        and [each[f"COMBO x{n}"] for n, each in enumerate(paid, 1)] == [1, 2, 3, 4, 5][: len(paid)]
    )
    verify(CONTENT, session.replay())
    *earlier, _ = session.replay().rounds[0].pitches
    stored = history_of([session.replay().rounds[0].model_copy(update={"pitches": tuple(earlier)})])
    assert session.plays[-1].pitch.hooks[0].context.history == stored


def test_ducking_a_beanball_pays_and_swinging_at_it_is_an_out():
    umpire = umpire_for(forced_ball="beanball")
    pitch = umpire.pitch(1)
    ducked = umpire.play(pitch, umpire.setup.tally, None, (0, 0.8), (0, 0))
    swung = umpire.play(pitch, umpire.setup.tally, on_time_press(pitch, TUNING.batting), (0, 0.8), (0, 0))
    assert pitch.position_at(pitch.flight_s) == approx((-0.95, 1.3, 0))
    assert (ducked.coins, ducked.tally.strikes, ducked.award.call) == (2, 0, "DUCKED!")
    assert (swung.coins, swung.tally.outs, swung.award.call) == (0, 1, "BONK!")
    assert game("beanball", pitches=2).coins == 4  # a bot ducks


def test_the_ring_slides_to_a_moved_target_and_never_jumps():
    pitch = thrown("magnet")
    fled, at = reacted(pitch, (-0.05, 0.8)), pitch.next_instant
    assert ring_at(fled, at, TUNING.hint) == ring_at(pitch, at, TUNING.hint)
    assert ring_at(fled, pitch.flight_s, TUNING.hint).centre == approx(fled.target, abs=0.02)


def test_a_press_that_arrives_late_takes_back_a_reaction_in_the_round_too():
    setup = round_setup(CONTENT, forced_ball="magnet", pitcher="lobbin-lima", pitches=1)
    flight_s = setup.umpire(CONTENT.effects, TUNING).pitch(1).flight_s
    with Derby(CONTENT, setup, Recording([Aim(1, flight_s * 0.6, 0.2, 0.5), Press(1, 0)])) as derby:
        play_headless(derby)
    (play,) = derby.at_bat.plays
    assert (len(play.pitch.reactions), play.swing.aim) == (1, TUNING.pitching.zone_middle)


def test_a_context_has_the_whole_game_and_luck_for_each_key():
    first, second = (PastPlay.of(played(thrown(ball))) for ball in ("money", "ghost"))
    context = Context(id="mine", history=History((first,), (second,)))
    assert (context.game_plays, context.round_plays) == ((first, second), (second,))
    lucks = context.luck("a"), context.luck("a"), context.luck("b"), replace(context, id="other").luck("a")
    a, again, *others = (luck.share() for luck in lucks)
    assert a == again and a not in others


def test_a_body_replaces_the_plain_ball_fades_with_it_and_is_silent_on_decoys():
    setup = round_setup(CONTENT, forced_ball="magnet", pitcher="the-phantom", seed=5)
    with Derby(CONTENT, setup, Recording([])) as derby:
        DerbyView(CONTENT, derby)
        mixer = derby.world.root.add(SoundOutput(mixer=Mock())).mixer
        derby.ball.add(Ghost())
        derby.step(derby.at_bat.released_at + derby.at_bat.pitch.flight_s / 2)
        assert derby.ball.find("Skin")[Mesh].opacity == 0
        assert derby.ball.find("Looks/magnet/Body/Bend")[Mesh].opacity == approx(0.12)
        assert len(derby.decoys) > 0 and [call.args[0] for call in mixer.play.mock_calls] == ["magnet"] * 2
