"""Draw passes: how a component is drawn with a shader of its own. Nothing here loads OpenGL."""

from __future__ import annotations

import sys
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from engine.component import Component, Watched
from engine.ecs.tree import Node, World
from engine.errors import UserError, place_of, unknown
from engine.maths.columns import Columns, Rows
from engine.render.columns import Shader
from engine.render.node_rows import NodeRows
from engine.view import View

if TYPE_CHECKING:
    from engine.render.device import Device
    from engine.render.node_matrices import NodeMatrices
    from engine.render.quads import Quads

C = TypeVar("C", bound=Component)

PHASES = "solid", "decal", "effect"


class DrawPass(Generic[C]):
    """Draws a component with its own shaders, as one quad for each row that `rows` gives.

    List the subclass in a plugin's `passes`. The renderer makes one for each world that it draws.
    """

    component: type[C]
    """What it draws."""
    shaders: ClassVar[tuple[str, str]]
    """The vertex and the fragment shader: files beside the class's own, or else the engine's."""
    columns: ClassVar[Columns] = Columns()
    """The fields of a row. The vertex shader has each as `in_` and its name."""
    constants: ClassVar[Mapping[str, float]] = {}
    """Are `#define`d in both shaders."""
    phase: ClassVar[str] = "effect"
    """When it is drawn: `solid`, `decal` (blended, before glass) or `effect` (blended, after it)."""
    local: ClassVar[bool] = False
    """True has rows made in their node's own frame, for the vertex shader to place with `node.glsl`."""
    keeps_rows: ClassVar[bool] = False
    """True keeps the rows of a component that is not `Watched`, which are otherwise remade each frame."""
    on_demand: ClassVar[bool] = False
    """True leaves its shaders uncompiled until it first uses them, so that other worlds start no later."""
    sharp = False
    """While this is true of a `solid` pass, `low` never draws the scene smaller, which blurs pixel art."""
    _folder: ClassVar[Path]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "shaders" in vars(cls):
            cls._folder = Path(getattr(sys.modules.get(cls.__module__), "__file__", "")).parent.absolute()
        if cls.phase not in PHASES:
            raise UserError(f"{place_of(cls)}: {unknown('phase', cls.phase, PHASES)}")

    def __init__(self, world: World, device: Device, matrices: NodeMatrices) -> None:
        self.world, self.device, self._matrices = world, device, matrices
        self._kept = NodeRows(world, self.component, self.columns, self.rows, self.local)
        self._remakes = not (self.keeps_rows or issubclass(self.component, Watched))
        self.start()

    @cached_property
    def quads(self) -> Quads:
        """The buffer of rows. `self.quads.program["name"] = value` sets a uniform."""
        return self.device.quads(self.shader())

    @classmethod
    def shader(cls) -> Shader:
        """Describes its program. Raises UserError if the class lacks its component or its shaders."""
        if not hasattr(cls, "component") or len(getattr(cls, "shaders", ())) != 2:
            raise UserError(f"{place_of(cls)}: a draw pass needs a `component`, and two `shaders`")
        columns = _with_node(cls.columns) if cls.local else cls.columns
        return Shader(*cls.shaders, columns, tuple(cls.constants.items()), cls._folder)

    def start(self) -> None:
        """Runs once, before the world is first drawn. Override it to set up state of your own."""

    def rows(self, node: Node, component: C, matrix: Rows) -> Rows:
        """Makes one visible node's rows, when it moves or changes. `matrix` places it in the world."""
        raise UserError(f"{place_of(type(self))}: a draw pass needs a `rows` method")

    def update(self, changed: Collection[Node], view: View) -> None:
        """Sends the GPU what has changed. It runs once a frame, from when the world has the component."""
        if self._kept.update([*changed, *self._kept.made] if self._remakes else changed):
            self.quads.write(self._all_rows())

    def draw(self) -> None:
        """Draws the rows. Override it to set uniforms first."""
        if "quads" in vars(self):
            self.quads.draw()

    def release(self) -> None:
        """Frees what it holds on the GPU."""
        if "quads" in vars(self):
            self.quads.release()

    def _all_rows(self) -> Rows:
        kept = self._kept
        return self._matrices.tagged(kept.rows, kept.owners) if self.local else kept.rows


@cache  # programs are kept by their `Shader`, which must come out equal each time
def _with_node(columns: Columns) -> Columns:
    return Columns(**columns.widths, node=1)
