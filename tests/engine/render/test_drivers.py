"""Drawing on a driver that is strict, and on one whose threads race."""

import ctypes
import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from engine.render.context import add_mipmaps
from engine.render.gl_calls import gl_function

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Mesa")

# A camera at rest and then moving, at each kind of quality. It prints what `report` gives after each.
PLAY = """
import ctypes, json, sys
from beanball.app.shell import App
from beanball.content import Content
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.storage.profile import Profile
from engine.platform.puppet import Puppet
from engine.platform.virtual import VirtualWindow

with Profile() as profile, VirtualWindow((200, 300), draws=True) as window:
    window.gl.info, window.gl.error  # moderngl asks for a limit that 3.3 lacks
    with App(window, Content(), profile) as app:
        for quality in ("low", "medium"):
            app.change_settings(quality=quality)
            app.director.reset(Flow(app, cage(app.content, app.profile, seed=1), card=False, autoplay="pro"))
            moving = []
            while len(moving) < 4 or (quality == "low" and sum(moving) < 2):
                Puppet(app, fps=10).wait(0.5)
                app.draw()
                moving.append(app.renderer.camera_moving)
        print(json.dumps(eval(sys.argv[1])))
"""


def play(report, **environment):
    command = [sys.executable, "-c", PLAY, report]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_it_draws_on_strict_opengl_33(photographer):
    photographer()
    strict = {"MESA_EXTENSION_OVERRIDE": "-GL_ARB_ES2_compatibility", "MESA_GL_VERSION_OVERRIDE": "3.3"}
    report = "window.gl.version_code, window.gl.error, len(set(window.target.read())) > 100"
    assert play(report, **strict) == [330, "GL_NO_ERROR", True]


def test_no_fence_of_llvmpipe_is_freed_while_a_raster_thread_may_hold_it(photographer, missing, tmp_path):
    renderer = photographer().screen.renderer.gl.info["GL_RENDERER"]
    if "llvmpipe" not in renderer or (platform.libc_ver()[0], platform.machine()) != ("glibc", "x86_64"):
        pytest.skip("it watches llvmpipe through glibc")
    if not shutil.which("cc"):
        missing("needs a C compiler")
    source, watch = Path(__file__).with_name("fence_watch.c"), tmp_path / "watch.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", watch, source, "-ldl"], check=True)
    report = "[ctypes.c_int.in_dll(ctypes.CDLL(None), f'fences_{x}').value for x in ('made', 'freed_early')]"
    made, freed_early = play(report, LD_PRELOAD=str(watch))
    assert (made > 50, freed_early) == (True, 0)


def test_each_mipmap_is_the_mean_of_the_level_above(photographer):
    gl = photographer().screen.renderer.gl
    pixels = np.random.default_rng(1).integers(0, 256, (4, 8, 4), np.uint8)
    add_mipmaps(gl.texture((8, 4), 4, pixels.tobytes()), finely=True)
    read = gl_function(gl, "glGetTexImage", *[ctypes.c_int] * 4, ctypes.c_char_p)
    texture_2d, rgba, as_bytes = 0x0DE1, 0x1908, 0x1401
    for level, side in ((1, 2), (2, 4)):
        means = pixels.reshape(4 // side, side, 8 // side, side, 4).mean((1, 3))
        read(texture_2d, level, rgba, as_bytes, found := ctypes.create_string_buffer(means.size))
        assert list(found.raw) == pytest.approx(means.ravel(), abs=2)
    assert gl.error == "GL_NO_ERROR"
