"""GLFW's numbers for keys and mouse buttons, as the names of controls."""

import glfw

KEYS = {
    getattr(glfw, name): "key:" + name.removeprefix("KEY_").lower().replace("_", "-")
    for name in dir(glfw)
    if name.startswith("KEY_") and name not in ("KEY_LAST", "KEY_UNKNOWN")
}
_CODES = {control: code for code, control in KEYS.items()}
_MOUSE = {
    glfw.MOUSE_BUTTON_LEFT: "left",
    glfw.MOUSE_BUTTON_RIGHT: "right",
    glfw.MOUSE_BUTTON_MIDDLE: "middle",
}


def mouse_control(button: int) -> str:
    return f"mouse:{_MOUSE.get(button, button + 1)}"


def key_label(control: str) -> str | None:
    """The character on a key in the player's present layout. None for keys such as Space and the keypad's."""
    if control not in _CODES or control.startswith("key:kp-"):
        return None
    name = glfw.get_key_name(_CODES[control], 0)
    # The capital of a German sharp s is two letters, which no key shows.
    return name and (name.upper() if len(name.upper()) == len(name) else name)
