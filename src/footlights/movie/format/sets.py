"""Sets: 3D scenery as data.

A set is built in metres. x runs to the audience's right, y away from the audience, and z up.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from footlights.movie.format.colours import Colour
from footlights.movie.format.fields import Names, OneOf, PictureFile, Share, sized
from footlights.movie.format.hints import MORE, Hint
from footlights.movie.format.model import Model

Metres = Annotated[float, Field(ge=-1000, le=1000), Hint(unit="m")]
Length = Annotated[float, Field(gt=0, le=2000), Hint(unit="m")]
Degrees = Annotated[float, Field(ge=-360, le=360), Hint(unit="°")]


def _on_the_floor(value: Any) -> Any:
    flat = isinstance(value, list) and len(value) == 2
    return sized(3, "[2, 5, 0]")([*value, 0] if flat else value)


def _all_sides(value: Any) -> Any:
    return sized(3, "[1, 1, 3]")(value if isinstance(value, (list, tuple)) else [value] * 3)


_Spot = tuple[Metres, Metres, Metres]
_Bulk = tuple[Length, Length, Length]
Spot = Annotated[
    _Spot,
    BeforeValidator(_on_the_floor, json_schema_input_type=_Spot | tuple[Metres, Metres]),
    Hint(parts=["right", "back", "up"]),
]
Bulk = Annotated[
    _Bulk,
    BeforeValidator(_all_sides, json_schema_input_type=_Bulk | Length),
    Hint(parts=["wide", "deep", "high"]),
]
Area = Annotated[
    tuple[Length, Length], BeforeValidator(sized(2, "[20, 10]")), Hint(parts=["wide", "deep"])
]

Speed = Annotated[float, Field(ge=-20, le=20), Hint(unit="m a second")]

SHAPES = (
    "box",
    "sphere",
    "cylinder",
    "cone",
    "column",
    "ruin",
    "arch",
    "steps",
    "wall",
    "tower",
    "temple",
    "house",
    "balcony",
    "gate",
    "door",
    "fountain",
    "throne",
    "sword",
    "curtain",
    "rock",
    "crag",
    "tree",
    "orchard",
    "willow",
    "cypress",
    "grass",
    "reeds",
    "flowers",
    "lily",
    "boat",
    "jetty",
    "brazier",
    "torch",
    "lantern",
    "candles",
    "chandelier",
)


class Moon(Model):
    """A moon or a sun: a disc in the sky, with a halo. It sheds no light."""

    colour: Colour = "#fff4dc"
    """Its colour."""
    bearing: Degrees = 0
    """Degrees to the right of straight ahead, as the audience sees it."""
    height: Annotated[float, Hint(unit="°")] = Field(default=12, ge=-20, le=90)
    """Degrees above the horizon."""
    size: Annotated[float, Hint(unit="°")] = Field(default=6, gt=0, le=60)
    """Degrees across."""
    halo: Colour | None = None
    """The colour that it gives the sky and the haze around it. Left out, its own."""
    eclipse: Share = 0
    """How much of it is dark: 0.7 leaves a crescent, and 1 a ring of fire."""


class Clouds(Model):
    """Long clouds that drift across the sky."""

    colour: Colour = "#59628c"
    """Their colour."""
    cover: Share = 0.4
    """How much of the sky they hide."""


class Hills(Model):
    """Three ranges of hills, all round the horizon."""

    colour: Colour = "#1c2340"
    """The colour of the nearest range. The others fade into the sky."""
    height: Annotated[float, Hint(unit="°")] = Field(default=6, gt=0, le=40)
    """Degrees from the horizon to the highest peak."""
    jagged: Share = 0.3
    """0 is rolling downs, and 1 is sharp peaks."""


class Sky(Model):
    """A gradient overhead."""

    top: Colour = "#0b1026"
    """The colour straight up."""
    horizon: Colour = "#39456b"
    """The colour at the horizon."""
    stars: Share = 0
    """How starry it is."""
    moon: Moon | None = None
    """A moon or a sun."""
    clouds: Clouds | None = None
    """Clouds."""
    hills: Hills | None = None
    """Hills on the horizon."""


class Fog(Model):
    """Haze that hides what is far away."""

    colour: Colour | None = None
    """Left out, the colour of the horizon."""
    distance: Length = 40
    """How far one can see, along the ground."""
    height: Length = 12
    """How high it lies. What is taller stands out of it."""


class Ground(Model):
    """The floor."""

    colour: Colour = "#3c3a40"
    """Its colour."""
    patches: Colour | None = None
    """A second colour, in drifts over the first."""
    surface: Annotated[str, OneOf("surface", "earth", "paving", "boards")] = "earth"
    """What it is made of."""
    relief: Annotated[float, Hint(unit="m")] = Field(default=0, ge=0, le=30)
    """The height of its mounds. It stays level around the centre and the marks."""


class Water(Model):
    """A sheet of rippling water."""

    colour: Colour = "#12303c"
    """Its colour."""
    at: Spot = (0, 20, 0)
    """Its centre. The ground sinks beneath it."""
    size: Area = (200, 34)
    """Its width and depth."""
    flow: Speed = 0
    """Metres a second to the right."""
    glow: Colour | None = None
    """The colour of threads of light in the current."""
    islands: Share = 0
    """How much land breaks through, as in a marsh. With any, the centre and marks are dry."""


class Light(Model):
    """A light."""

    kind: Annotated[str, OneOf("kind of light", "ambient", "sun", "lamp", "beam")] = "lamp"
    """Ambient light comes from all round, a sun from one direction, and a lamp from one spot.
    A beam is a shaft of light that shows in the air. The first sun casts the shadows."""
    colour: Colour = "#ffffff"
    """Its colour."""
    strength: float = Field(default=1, ge=0, le=100)
    """1 is an ordinary light."""
    at: Annotated[Spot, Hint(title="Place")] = (0, 0, 3)
    """Where a lamp hangs or a beam starts, or the direction that a sun shines from."""
    to: Annotated[Spot, Hint(title="Lands at")] = (0, 0, 0)
    """Where a beam lands."""
    reach: Length = 8
    """How far a lamp's light carries, or how wide a beam is where it lands."""
    flicker: Share = 0
    """How much it wavers, like a flame."""


class Scatter(Model):
    """Copies of a prop, strewn the same way at every showing."""

    count: Annotated[int, Hint(first=12)] = Field(ge=1, le=2000)
    """How many."""
    area: Area = (20, 20)
    """The width and depth that they cover, around the prop's place."""
    vary: Share = 0.3
    """How much their sizes differ."""
    clear: Annotated[float, Hint(title="Clear centre", more=True, unit="m")] = Field(
        default=4, ge=0, le=1000
    )
    """The radius left empty around the centre of the set. Marks are always left clear."""
    clump: Share = 0
    """0 spreads them evenly, and 1 gathers them in thickets."""
    on: Annotated[str, OneOf("place to scatter", "land", "water", "both"), MORE] = "land"
    """Where they may stand, if the set has water."""
    drift: Annotated[Speed, MORE] = 0
    """Metres a second to the right. What leaves the area comes back at its other side."""


class Prop(Model):
    """A thing on the set: a built-in shape, a glTF model or a standing picture."""

    shape: Annotated[str, OneOf("shape", *SHAPES)] | None = None
    """A built-in shape."""
    model: Annotated[str, Names("model")] | None = None
    """A .glb file."""
    picture: PictureFile | None = None
    """A picture that stands upright."""
    at: Annotated[Spot, Hint(title="Place")] = (0, 0, 0)
    """Where the middle of its base is. Its height counts from the top of any mound."""
    size: Bulk | None = None
    """Width, depth and height. Left out, its natural size."""
    turn: Degrees = 0
    """Degrees anticlockwise, seen from above."""
    lean: Annotated[Degrees, MORE] = 0
    """Degrees that its top tips to its left. Scattered copies tip by up to this much."""
    colour: Colour | None = None
    """Left out, its natural colour. For what holds a fire, the colour of the flame."""
    glow: Annotated[Share, MORE] = 0
    """How much it shines by itself."""
    scatter: Annotated[Scatter | None, MORE] = None
    """Strews copies of it."""
    mirror: Annotated[bool, MORE] = False
    """Adds its twin on the other side of the centre line."""

    def verify(self) -> None:
        if [self.shape, self.model, self.picture].count(None) != 2:
            raise ValueError('a prop needs exactly one of "shape", "model" and "picture".')


class PropLook(Model):
    """A built-in shape as a character's look, such as a door that opens or a thing that is thrown.

    Its width lies along its heading.
    """

    shape: Annotated[str, OneOf("shape", *SHAPES)]
    """The shape. A fire in it is not lit."""
    size: Bulk | None = None
    """Width, depth and height. Left out, its natural size."""
    colour: Colour | None = None
    """Left out, its natural colour."""
    glow: Share = 0
    """How much it shines by itself."""
    lift: Annotated[Metres, Hint(title="Off the floor")] = 0
    """How far above the floor it floats."""


class Particles(Model):
    """Small things adrift in the air."""

    kind: Annotated[
        str, OneOf("kind of particle", "embers", "mist", "motes", "wisps", "rain", "snow")
    ]
    """What they are."""
    colour: Colour | None = None
    """Left out, their natural colour."""
    count: int = Field(default=150, ge=1, le=5000)
    """How many."""
    at: Spot = (0, 0, 0)
    """The middle of the base of the space that they fill."""
    size: Bulk = (20, 20, 6)
    """That space's width, depth and height."""


class Camera(Model):
    """A fixed camera, which a shot can name."""

    at: Spot
    """Where it stands."""
    look: Annotated[Spot, Hint(title="Looks at")] = (0, 0, 1.4)
    """What it points at."""
    angle: Annotated[float, Hint(unit="°")] = Field(default=40, ge=5, le=120)
    """Degrees of view, from top to bottom. A narrow screen gets more."""


class Set(Model):
    """A file in sets/. Lengths are metres: x to the right, y away from the audience, z up."""

    sky: Sky = Sky()
    """The sky."""
    fog: Fog = Fog()
    """The haze."""
    ground: Ground = Ground()
    """The floor."""
    water: Water | None = None
    """A river, lake or sea."""
    backdrop: Annotated[str, Names("backdrop")] | None = None
    """A picture or video behind everything, in place of the sky."""
    lights: list[Light] = Field(default=[], max_length=12)
    """With none, the set gets plain stage lighting."""
    props: list[Prop] = Field(default=[], max_length=500)
    """What stands on the set."""
    particles: list[Particles] = Field(default=[], max_length=12)
    """What drifts in the air."""
    marks: dict[str, Spot] = {}
    """Named places to stand. One with a height lifts whoever stands on it."""
    cameras: dict[str, Camera] = {}
    """Named cameras."""
