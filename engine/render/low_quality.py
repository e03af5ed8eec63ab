"""How `low` gets its picture quickly: scenery is kept while the camera rests, and drawn small while it moves.

All is drawn upside down, as a window's rows lie in memory, so that software GL only has to copy the result.
"""

import moderngl

from engine.render.context import Resources, depths_only
from engine.render.culling import Area
from engine.render.device import Device
from engine.render.gpu_world import GpuWorld
from engine.render.items import LIVELY, RESTING, SHARP
from engine.render.passes import Passes
from engine.render.programs import FLIPPED, ONLY_AREA, UNITS
from engine.render.resting import Resting
from engine.view import View

Size = tuple[int, int]

_FEWEST_LINES = 240
_SPECK_PIXELS = 0.8
"""Nothing is drawn that has a smaller radius."""
_SHARP_MARGIN = 0.02  # for outlines


class _Framebuffers(Resources):
    """A picture with depths."""

    def __init__(self, device: Device, size: Size) -> None:
        super().__init__()
        gl, own = device.gl, self.own
        self.colors, self.depths = own(device.calls.window_like_texture(size)), own(gl.depth_texture(size))
        self.depths.compare_func, self.depths.filter = "", (moderngl.NEAREST, moderngl.NEAREST)
        self.whole = own(gl.framebuffer(self.colors, self.depths))
        self.colors_alone = own(gl.framebuffer(self.colors))
        self.depths_alone = depths_only(gl, self.depths, self)


class LowQualityPicture(Resources):
    """Draws a world with no multisampling or bloom, for a target of one size."""

    def __init__(self, device: Device, passes: Passes, size: Size) -> None:
        super().__init__()
        self.size = size
        self._device, self._passes = device, passes
        self._sheets: dict[str, _Framebuffers] = {}
        self._kept: object = None
        self._resting = Resting()
        self._stretch = {name: self.own(device.quads(name)) for name in ("stretch", "stretch_depth")}

    def draw(
        self, gpu: GpuWorld, view: View, target: moderngl.Framebuffer, scale: float, moving: bool
    ) -> None:
        """Draws the scene at `scale` times the target's size, and its sharp meshes at the full size."""
        gl, passes, (width, height) = self._device.gl, self._passes, self.size
        scale = max(scale, _FEWEST_LINES / height)
        full = self._sheet("full", self.size)
        small = scale < 1 and self._sheet("small", (max(round(width * scale), 1), round(height * scale)))
        sheet, later = (small, SHARP) if small else (full, 0)
        actors, scenery = gpu.actors, gpu.scenery
        for meshes in gpu.meshes:
            meshes.look(view, _SPECK_PIXELS / height)
        gl.front_face = "cw"
        gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        sheet.whole.use()
        if moving:
            if scenery:
                scenery.bake(gpu.lighting)
                self._device.flush()
            sheet.whole.clear(*gpu.environment.horizon, 1)
        else:
            self._lay_kept(gpu, view, sheet)
        passes.solids(actors, lacking=later if moving else later | RESTING, plain="plain")
        passes.solids(scenery, having=LIVELY, lacking=later, plain="plain")
        if moving:  # last, since their pixels cost the most, and the others hide some
            passes.solids(scenery, lacking=LIVELY, plain="baked")
            passes.sky()
        passes.details(gpu, view, sheet.whole, later)
        if small:
            if areas := [self._shares(area) for each in gpu.meshes if (area := each.area(view, SHARP))]:
                self._draw_sharp(gpu, view, small, full, areas)
            self._stretch_into(target, small.colors, None, FLIPPED)
            self._stretch_into(target, full.colors, areas, FLIPPED)
        else:
            self._device.calls.copy_flipped(full.whole, target)
            self._device.flush()
        gl.front_face = "ccw"

    def release(self) -> None:
        while self._sheets:
            self._sheets.popitem()[1].release()
        super().release()

    def _lay_kept(self, gpu: GpuWorld, view: View, sheet: _Framebuffers) -> None:
        """Starts from a picture of the scenery or, in software GL, from one that has resting meshes too."""
        scenery, kept = gpu.scenery, self._sheet("kept", sheet.whole.size)
        if self._kept != (wanted := (view, kept, gpu.lighting, scenery and scenery.revision)):
            self._kept = wanted
            kept.whole.use()
            kept.whole.clear(*gpu.environment.horizon, 1)
            self._device.flush()  # or first reading a fresh shadow map would flush
            self._passes.solids(scenery, lacking=LIVELY)
            self._passes.sky()
            self._device.flush_and_wait()
        if gpu.actors and self._device.is_software:
            is_new = self._resting.update(gpu.actors, (wanted, gpu.lamps.rows.tobytes()))
            if self._resting.any:
                bare, kept = kept, self._sheet("resting", sheet.whole.size)
                if is_new:
                    self._copy(bare, kept)
                    self._passes.solids(gpu.actors, having=RESTING, plain="plain")
                    self._device.flush_and_wait()
        self._copy(kept, sheet)

    def _copy(self, source: _Framebuffers, sheet: _Framebuffers) -> None:
        sheet.whole.use()
        self._device.gl.copy_framebuffer(sheet.whole, source.whole)
        self._device.flush()

    def _draw_sharp(
        self, gpu: GpuWorld, view: View, small: _Framebuffers, full: _Framebuffers, areas: list[Area]
    ) -> None:
        """Stretches some areas of the scene, and adds the sharp meshes there, behind whatever hides them."""
        gl = self._device.gl
        self._stretch_into(full.colors_alone, small.colors, areas)
        gl.depth_func = "1"
        self._stretch_into(full.depths_alone, small.depths, areas)
        gl.depth_func = "<"
        full.whole.use()
        gl.enable(moderngl.CULL_FACE)
        for meshes in gpu.meshes:
            self._passes.solids(meshes, having=SHARP)
        gl.enable(moderngl.BLEND)
        full.whole.depth_mask = False
        self._passes.glass(gpu, view, having=SHARP)
        full.whole.depth_mask = True
        self._device.flush_and_wait()

    def _stretch_into(
        self, target: moderngl.Framebuffer, source: moderngl.Texture, areas: list[Area] | None, how: int = 0
    ) -> None:
        """Copies some areas of a picture or, with None, all of it."""
        name, tests = (
            ("stretch_depth", moderngl.DEPTH_TEST) if source.depth else ("stretch", moderngl.NOTHING)
        )
        quads = self._stretch[name]
        self._device.gl.enable_only(tests)
        target.use()
        source.use(UNITS["source"])
        if areas is None:
            quads.draw_rectangle(how)
        for area in areas or ():
            quads.program["area"] = area
            quads.draw_rectangle(how | ONLY_AREA)
        self._device.flush()

    def _shares(self, area: Area) -> Area:
        """Widens an area of the view a little, and gives its whole pixels as shares of the picture."""
        (left, bottom, right, top), more, (wide, high) = area, _SHARP_MARGIN, self.size
        return (
            round((1 + left - more) / 2 * wide) / wide,
            round((1 - top - more) / 2 * high) / high,
            round((1 + right + more) / 2 * wide) / wide,
            round((1 - bottom + more) / 2 * high) / high,
        )

    def _sheet(self, name: str, size: Size) -> _Framebuffers:
        if name not in self._sheets or self._sheets[name].whole.size != size:
            if name in self._sheets:
                self._sheets[name].release()
            self._sheets[name] = _Framebuffers(self._device, size)
        return self._sheets[name]
