"""A Godot-style entity-component engine. It knows nothing of any one game.

`from engine import World, Node, System` gives any public name. Each is loaded when it is first asked for,
so code that needs no window or sound loads no GL or audio. `__init__.pyi` tells type checkers the same.
"""

from importlib import import_module

from engine.errors import unknown

_NAMES_BY_MODULE = {
    "component": "Component Watched",
    "node": "Node",
    "world": "World",
    "transform": "Transform",
    "flock": "Flock",
    "schedule": "Schedule System",
    "signals": "Signal Signals",
    "tween": "Tweens ease_out linear mix overshoot smooth there_and_back",
    "errors": "RemovedNodeError UserError",
    "values": "Color Degrees Id Length Seconds Share Size Speed Vec2 Vec3 one_of rgb",
    "visuals": "Camera Crowd Emitter Environment Lettering Light Mesh Sign Surface Trail",
    "particles": "emit",
    "motion": "MotionSystem SceneClock Spin Sway Travel",
    "view": "View",
    "director": "Director Screen",
    "scene.action": "Action",
    "scene.loader": "SceneLoader",
    "scene.problems": "SceneError",
    "scene.scene": "Scene",
    "scene.vocabulary": "Vocabulary",
    "input.events": "ButtonEvent Event FocusEvent PadEvent PointerEvent ScrollEvent StickEvent TextEvent",
    "input.state": "Input",
    "ui.canvas": "Canvas",
    "bitmap": "Bitmap read_bitmap",
    "ui.menu": "CHOSEN Menu",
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
    "vector": "Vector",
    "timers": "Countdown Timers",
    "scene.local": "NodeEvent",
    "gameplay.animation": "FINISHED Animation AnimationSystem",
    "keyframes": "AnimationClip Keyframe",
    "track": "Track",
    "plugin": "Plugin",
    "plugins": "ENGINE",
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
