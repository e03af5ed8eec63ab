"""A Godot-style entity-component engine. It knows nothing of any one game.

`from engine import World, Node, System` gives any public name. Each is loaded when it is first asked for,
so code that needs no window or sound loads no GL or audio. `__init__.pyi` tells type checkers the same.
"""

from importlib import import_module

from engine.errors import unknown

_NAMES_BY_MODULE = {
    "component": "Component Watched",
    "ecs.tree": "Node",
    "world": "World",
    "transform": "Transform",
    "gameplay.flock": "Flock",
    "schedule": "Schedule System",
    "ecs.signals": "Signal Signals",
    "ecs.tweens": "Tweens",
    "maths.easing": "ease_out linear mix overshoot smooth there_and_back",
    "errors": "RemovedNodeError UserError place_of unknown",
    "values": "Color Degrees Id Length Seconds Share Size Speed Vec2 Vec3 one_of rgb to_id",
    "visuals": "Camera Crowd Emitter Environment Lettering Light Mesh Sign Surface Trail",
    "particles": "emit",
    "motion": "MotionSystem SceneClock Spin Sway Travel",
    "view": "View",
    "director": "Director Screen",
    "scene.action": "Action",
    "scene.loader": "SceneLoader",
    "scene.problems": "Problem SceneError",
    "scene.scene": "Scene",
    "scene.vocabulary": "Vocabulary",
    "input.events": (
        "ButtonEvent DropEvent Event FocusEvent PadEvent PointerEvent ScrollEvent StickEvent TextEvent"
    ),
    "input.state": "Input",
    "ui.canvas": "Canvas Point",
    "text.layout": "lay_out",
    "budget": "Budget Surroundings Use",
    "geometry.geometry": "Geometry merge",
    "scene.entity": "Entity",
    "scene.source": "Origin",
    "physics.sightlines": "Sightlines",
    "render.draw_pass": "DrawPass",
    "maths.columns": "Columns",
    "render.offscreen": "Offscreen",
    "render.quality": "QUALITIES Quality",
    "audio.library": "SoundName",
    "animation.actions": "burst cheer flash hop wobble",
    "files.bitmap": "Bitmap read_bitmap",
    "ui.menu": "ADJUSTED BACKED CHOSEN DENIED FOCUSED Menu",
    "ui.painter": "Painter Rect",
    "ui.widgets": "Box Button Drawing Label Panel",
    "audio.clip": "Clip",
    "audio.device": "Speaker",
    "audio.mixer": "Mixer",
    "platform.game": "Game",
    "platform.puppet": "Puppet",
    "platform.virtual": "VirtualWindow",
    "platform.window": "Window",
    "render.renderer": "Renderer",
    "physics": "BUMPED ENTERED LEFT Area Body Collider Hit PhysicsSystem Touch Visit",
    "physics.bodies": "move_and_slide",
    "physics.colliders": "raycast sweep_sphere",
    "physics.outlines": "show_colliders",
    "maths.vector": "Vector",
    "ecs.timers": "Countdown Timers",
    "scene.local": "NodeEvent",
    "animation.player": "FINISHED Animation AnimationSystem",
    "animation.keyframes": "AnimationClip Keyframe",
    "maths.track": "Track",
    "plugin": "Plugin",
    "gameplay.plugins": "ENGINE",
    "gameplay.follow": "Follow FollowSystem",
    "gameplay.level": "Level LevelSystem",
    "gameplay.scene_game": "LevelPuppet SceneGame",
    "gameplay.ambience": "Ambience",
    "gameplay.sound": "SoundOutput play_sound",
    "gameplay.timer": "TIMEOUT Timer TimerSystem",
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(unknown("engine name", name, _MODULES))
    found = globals()[name] = getattr(import_module(f"engine.{_MODULES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
