"""The engine's own features, as plugins."""

from functools import partial

from engine import motion, sprite, visuals
from engine.animation import actions, player
from engine.animation.clip_checks import model_problems
from engine.gameplay import ambience, follow, sound, timer
from engine.meshes.rig import CLIP_FINISHED, Attach
from engine.physics import PhysicsSystem, dynamics
from engine.physics import components as physics
from engine.plugin import Plugin
from engine.render.drawn import ENGINE_PASSES
from engine.ui import menu, widgets

_feature = partial(Plugin, gives_way=True)

VISUALS = _feature("visuals", words=[visuals, actions], passes=ENGINE_PASSES, checks=[model_problems])
SPRITES = _feature("sprites", words=[sprite], systems={"move": [sprite.SpriteSystem]})
WIDGETS = _feature("widgets", words=[widgets, menu])
TIMERS = _feature("timers", words=[timer], systems={"move": [timer.TimerSystem]})
MOTION = _feature("motion", words=[motion, Attach, CLIP_FINISHED], systems={"move": [motion.MotionSystem]})
ANIMATION = _feature("animation", words=[player], systems={"move": [player.AnimationSystem]})
PHYSICS = _feature(
    "physics",
    words=[physics, dynamics],
    systems={"physics": [PhysicsSystem]},
    checks=[dynamics.body_problems],
)
FOLLOW = _feature("follow", words=[follow], systems={"camera": [follow.FollowSystem]})
SOUND = _feature("sound", words=[sound, ambience], systems={"sound": [ambience.AmbienceSystem]})

ENGINE = VISUALS, SPRITES, WIDGETS, TIMERS, MOTION, ANIMATION, PHYSICS, FOLLOW, SOUND
"""All of them, in the order that their systems run."""
