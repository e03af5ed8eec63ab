"""The parts of a glTF document that are read, for pydantic to parse and check. It passes over the rest."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

Index = Annotated[int, Field(ge=0, lt=2**32)]
Two = tuple[float, float]
Three = tuple[float, float, float]
Four = tuple[float, float, float, float]
ComponentType = Literal[5120, 5121, 5122, 5123, 5125, 5126]
WrapCode = Literal[33071, 33648, 10497]

EXTENSIONS = (
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
)
"""Those that work."""
LAMPS = "KHR_lights_punctual"
"""Is ignored even when required, since exporters require it for any lamp."""
HARMLESS = (
    "EXT_meshopt_compression", "EXT_texture_avif", "KHR_meshopt_compression", "KHR_texture_basisu",
    "MSFT_lod", "MSFT_texture_dds",  # unless one of these is required, the model has a plain copy too
    "KHR_materials_ior", "KHR_materials_specular",  # like roughness, they only shape highlights
    "KHR_materials_variants", "KHR_xmp", "KHR_xmp_json_ld",
)  # fmt: skip
"""Those that are ignored with no warning."""


class _Object(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, allow_inf_nan=False, defer_build=True)


class Buffer(_Object):
    uri: str | None = None
    byte_length: Index


class BufferView(_Object):
    buffer: Index
    byte_offset: Index = 0
    byte_length: Index
    byte_stride: Index = 0


class SparseValues(_Object):
    buffer_view: Index
    byte_offset: Index = 0


class SparseIndices(SparseValues):
    component_type: Literal[5121, 5123, 5125]


class Sparse(_Object):
    count: Index
    indices: SparseIndices
    values: SparseValues


class Accessor(_Object):
    buffer_view: Index | None = None
    byte_offset: Index = 0
    component_type: ComponentType
    normalized: bool = False
    count: Index
    type: str
    sparse: Sparse | None = None


class Image(_Object):
    uri: str | None = None
    buffer_view: Index | None = None


class Sampler(_Object):
    mag_filter: int | None = None
    wrap_s: WrapCode = 10497
    wrap_t: WrapCode = 10497


class Webp(_Object):
    source: Index | None = None


class TextureSources(_Object):
    webp: Webp | None = Field(None, alias="EXT_texture_webp")


class GltfTexture(_Object):
    sampler: Index | None = None
    source: Index | None = None
    extensions: TextureSources | None = None


class TextureTransform(_Object):
    offset: Two = (0, 0)
    rotation: float = 0
    scale: Two = (1, 1)
    tex_coord: Index | None = None


class TextureExtensions(_Object):
    transform: TextureTransform | None = Field(None, alias="KHR_texture_transform")


class TextureUse(_Object):
    index: Index
    tex_coord: Index = 0
    extensions: TextureExtensions | None = None


class Metallic(_Object):
    factor: Four = Field((1, 1, 1, 1), alias="baseColorFactor")
    texture: TextureUse | None = Field(None, alias="baseColorTexture")


class Glossy(_Object):
    factor: Four = Field((1, 1, 1, 1), alias="diffuseFactor")
    texture: TextureUse | None = Field(None, alias="diffuseTexture")


class Strength(_Object):
    emissive_strength: float = 1


class Transmission(_Object):
    transmission_factor: float = 0
    transmission_texture: TextureUse | None = None


class MaterialExtensions(_Object):
    transmission: Transmission | None = Field(None, alias="KHR_materials_transmission")
    glossy: Glossy | None = Field(None, alias="KHR_materials_pbrSpecularGlossiness")
    strength: Strength | None = Field(None, alias="KHR_materials_emissive_strength")
    unlit: dict[str, object] | None = Field(None, alias="KHR_materials_unlit")


class GltfMaterial(_Object):
    pbr_metallic_roughness: Metallic | None = None
    emissive_factor: Three = (0, 0, 0)
    emissive_texture: TextureUse | None = None
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: float = 0.5
    double_sided: bool = False
    extensions: MaterialExtensions | None = None


class Draco(_Object):
    buffer_view: Index
    attributes: dict[str, Index]


class PrimitiveExtensions(_Object):
    draco: Draco | None = Field(None, alias="KHR_draco_mesh_compression")


class Primitive(_Object):
    attributes: dict[str, Index]
    indices: Index | None = None
    material: Index | None = None
    mode: Literal[0, 1, 2, 3, 4, 5, 6] = 4
    targets: tuple[dict[str, Index], ...] = ()
    extensions: PrimitiveExtensions | None = None


class GltfMesh(_Object):
    name: str | None = None
    primitives: tuple[Primitive, ...] = ()
    weights: tuple[float, ...] = ()


class Instancing(_Object):
    attributes: dict[str, Index] = {}


class NodeExtensions(_Object):
    instancing: Instancing | None = Field(None, alias="EXT_mesh_gpu_instancing")


class GltfNode(_Object):
    name: str | None = None
    extensions: NodeExtensions | None = None
    children: tuple[Index, ...] = ()
    mesh: Index | None = None
    skin: Index | None = None
    weights: tuple[float, ...] = ()
    matrix: Annotated[tuple[float, ...], Field(min_length=16, max_length=16)] | None = None
    translation: Three = (0, 0, 0)
    rotation: Four = (0, 0, 0, 1)
    scale: Three = (1, 1, 1)


class Skin(_Object):
    joints: Annotated[tuple[Index, ...], Field(min_length=1)]
    inverse_bind_matrices: Index | None = None


class GltfTarget(_Object):
    node: Index | None = None
    path: str


class GltfChannel(_Object):
    sampler: Index
    target: GltfTarget


class Curve(_Object):
    input: Index
    output: Index
    interpolation: Literal["LINEAR", "STEP", "CUBICSPLINE"] = "LINEAR"


class GltfAnimation(_Object):
    name: str = ""
    channels: tuple[GltfChannel, ...] = ()
    samplers: tuple[Curve, ...] = ()


class GltfScene(_Object):
    nodes: tuple[Index, ...] = ()


class Asset(_Object):
    version: str


class Heading(_Object):
    """Says whether the rest can be read."""

    asset: Asset
    extensions_required: tuple[str, ...] = ()


class GltfDocument(_Object):
    extensions_used: tuple[str, ...] = ()
    scene: Index = 0
    scenes: tuple[GltfScene, ...] = ()
    nodes: tuple[GltfNode, ...] = ()
    meshes: tuple[GltfMesh, ...] = ()
    skins: tuple[Skin, ...] = ()
    animations: tuple[GltfAnimation, ...] = ()
    materials: tuple[GltfMaterial, ...] = ()
    textures: tuple[GltfTexture, ...] = ()
    samplers: tuple[Sampler, ...] = ()
    images: tuple[Image, ...] = ()
    accessors: tuple[Accessor, ...] = ()
    buffer_views: tuple[BufferView, ...] = ()
    buffers: tuple[Buffer, ...] = ()
