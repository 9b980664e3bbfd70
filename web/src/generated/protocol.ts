// Generated from the Python models by `make generate`. Do not edit.

export type Wire =
  | ServerMessage
  | ClientMessage
  | StageEvent
  | Input
  | StudioRequest
  | StudioNews
  | Version
  | Uploaded
  | TwineDrop
  | TwineImported
  | ZipOpened
  | Gallery
  | Tried
  | Lesson
  | Clip
  | Rig
  | MotionControls
  | MotionOrder
  | Capture;
export type ServerMessage =
  | Welcome
  | Lobby
  | Events
  | Refused
  | Ears
  | Hearing
  | Doubt
  | Seen
  | Posed
  | Floor
  | Earlier
  | Kept
  | Notice
  | Trouble
  | Idle
  | Pulse
  | Film;
export type ClientMessage =
  | Hello
  | Take
  | Start
  | Act
  | Body
  | Microphone
  | Gap
  | WarmUp
  | Confirm
  | DanceStep
  | Tune
  | Finish
  | Pause
  | Keep
  | Recall
  | GoBack
  | Moderate
  | Lock
  | Refresh
  | Stay
  | FootlightsTheatreProtocolSeek;
export type StageEvent =
  | SceneEvent
  | SceneryEvent
  | BackdropEvent
  | MusicEvent
  | SoundEvent
  | ShotEvent
  | FadeEvent
  | TitleEvent
  | LineEvent
  | HushEvent
  | ProseEvent
  | ClearEvent
  | AskEvent
  | ChosenEvent
  | HeardEvent
  | EnterEvent
  | LookEvent
  | MotionEvent
  | ExitEvent
  | PerformEvent
  | BlendEvent
  | DanceEvent
  | DancedEvent
  | MoodEvent
  | ReactionEvent
  | SlowEvent
  | ClockEvent
  | DriveEvent
  | HoldEvent
  | BumpEvent
  | StateEvent
  | CueEvent
  | OscEvent
  | ProblemEvent
  | EndEvent;
export type Input =
  | JoinInput
  | LeaveInput
  | ChooseInput
  | WordsInput
  | ToneInput
  | GestureInput
  | DanceInput
  | KeyInput
  | ClickInput
  | AdvanceInput
  | PaceInput
  | ClockInput;
export type StudioRequest =
  | Save
  | Rename
  | Revert
  | ListHistory
  | Compare
  | Restore
  | Begin
  | Glimpse
  | Restart
  | Run
  | Pace
  | FootlightsStudioProtocolPreviewSeek
  | Step
  | PreviewAct
  | Wake
  | Listen
  | Reply
  | Try
  | Dismiss
  | Unrecord
  | Synthesise
  | OpenLesson
  | Teach
  | TryBody;
export type StudioNews =
  | Opened
  | Files
  | Outline
  | Footfall
  | Faults
  | Done
  | Failed
  | Bill
  | Playtest
  | Views
  | Frame
  | Status
  | Lights
  | Ears
  | Overheard
  | Misses
  | Voices
  | Synthesis
  | Seen;

export interface Welcome {
  type: "welcome";
  token: string;
  link: string;
  programme: Programme;
  speed: number;
  edition?: string;
  kiosk?: boolean;
}
/**
 * What a stage needs to know of a movie before its first event.
 */
export interface Programme {
  title: string;
  about: string | null;
  credits: string | null;
  language: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  stage: [number, number];
  roles: string[];
  characters: {
    [k: string]: CastMember;
  };
  feelings: {
    [k: string]: string;
  };
  sets: {
    [k: string]: StageSet;
  };
  opening: string | null;
  assets: string[];
  moves?: string[];
  gestures?: string[];
  bodies?: boolean;
  timed?: boolean;
  buttons?: {
    [k: string]: string;
  };
  voices_after?: {
    [k: string]: string[];
  };
  voices_in?: {
    [k: string]: string[];
  };
}
export interface CastMember {
  name: string;
  about: string | null;
  colour: string | null;
  picture: string | null;
  figure: Figure | null;
  rotates: boolean;
  layer: number;
  tinted?: boolean;
  solid?: boolean;
  active?: boolean;
  prop?: PropLook | null;
}
/**
 * A 3D figure and its costume.
 */
export interface Figure {
  /**
   * A humanoid glTF or VRM file, in place of the costume. `height`, `holds` and `ghostly`
   * still apply.
   */
  model: string | null;
  /**
   * The colour of the robe.
   */
  robe: string;
  /**
   * The colour of its patterned borders and belt, and of a crown.
   */
  trim: string;
  /**
   * The colour of a cloak over the robe, and of a hood.
   */
  cloak: string | null;
  /**
   * The face, with its own hair and cut of robe. Every mask shows its wearer's mood.
   */
  mask: "youth" | "maiden" | "elder" | "queen" | "hound" | "shade";
  /**
   * The colour of the mask and hands.
   */
  skin: string;
  /**
   * The colour of hair, beard or fur.
   */
  hair: string;
  /**
   * A headdress.
   */
  wears: ("hood" | "wreath" | "crown" | "veil") | null;
  /**
   * Something carried in one hand, as the other gestures. A lantern glows but lights nothing.
   */
  holds: ("staff" | "lantern" | "oar" | "sword") | null;
  /**
   * In metres.
   */
  height: number;
  /**
   * Breadth of body: below 1 is slight, above it stout.
   */
  build: number;
  /**
   * How far the figure glows and lets light through.
   */
  ghostly: number;
}
/**
 * A built-in shape as a character's look, such as a door that opens or a thing that is thrown.
 *
 * Its width lies along its heading.
 */
export interface PropLook {
  /**
   * The shape. A fire in it is not lit.
   */
  shape:
    | "box"
    | "sphere"
    | "cylinder"
    | "cone"
    | "column"
    | "ruin"
    | "arch"
    | "steps"
    | "wall"
    | "tower"
    | "temple"
    | "house"
    | "balcony"
    | "gate"
    | "door"
    | "fountain"
    | "throne"
    | "sword"
    | "curtain"
    | "rock"
    | "crag"
    | "tree"
    | "orchard"
    | "willow"
    | "cypress"
    | "grass"
    | "reeds"
    | "flowers"
    | "lily"
    | "boat"
    | "jetty"
    | "brazier"
    | "torch"
    | "lantern"
    | "candles"
    | "chandelier";
  /**
   * Width, depth and height. Left out, its natural size.
   */
  size: [number, number, number] | null;
  /**
   * Left out, its natural colour.
   */
  colour: string | null;
  /**
   * How much it shines by itself.
   */
  glow: number;
  /**
   * How far above the floor it floats.
   */
  lift: number;
}
/**
 * A file in sets/. Lengths are metres: x to the right, y away from the audience, z up.
 */
export interface StageSet {
  sky: Sky;
  fog: Fog;
  ground: Ground;
  /**
   * A river, lake or sea.
   */
  water: Water | null;
  /**
   * A picture or video behind everything, in place of the sky.
   */
  backdrop: string | null;
  /**
   * With none, the set gets plain stage lighting.
   */
  lights: Light[];
  /**
   * What stands on the set.
   */
  props: Prop[];
  /**
   * What drifts in the air.
   */
  particles: Particles[];
  /**
   * Named places to stand. One with a height lifts whoever stands on it.
   */
  marks: {
    /**
     * @minItems 3
     * @maxItems 3
     */
    [k: string]: [number, number, number];
  };
  /**
   * Named cameras.
   */
  cameras: {
    [k: string]: Camera;
  };
}
/**
 * A gradient overhead.
 */
export interface Sky {
  /**
   * The colour straight up.
   */
  top: string;
  /**
   * The colour at the horizon.
   */
  horizon: string;
  /**
   * How starry it is.
   */
  stars: number;
  /**
   * A moon or a sun.
   */
  moon: Moon | null;
  /**
   * Clouds.
   */
  clouds: Clouds | null;
  /**
   * Hills on the horizon.
   */
  hills: Hills | null;
}
/**
 * A moon or a sun: a disc in the sky, with a halo. It sheds no light.
 */
export interface Moon {
  /**
   * Its colour.
   */
  colour: string;
  /**
   * Degrees to the right of straight ahead, as the audience sees it.
   */
  bearing: number;
  /**
   * Degrees above the horizon.
   */
  height: number;
  /**
   * Degrees across.
   */
  size: number;
  /**
   * The colour that it gives the sky and the haze around it. Left out, its own.
   */
  halo: string | null;
  /**
   * How much of it is dark: 0.7 leaves a crescent, and 1 a ring of fire.
   */
  eclipse: number;
}
/**
 * Long clouds that drift across the sky.
 */
export interface Clouds {
  /**
   * Their colour.
   */
  colour: string;
  /**
   * How much of the sky they hide.
   */
  cover: number;
}
/**
 * Three ranges of hills, all round the horizon.
 */
export interface Hills {
  /**
   * The colour of the nearest range. The others fade into the sky.
   */
  colour: string;
  /**
   * Degrees from the horizon to the highest peak.
   */
  height: number;
  /**
   * 0 is rolling downs, and 1 is sharp peaks.
   */
  jagged: number;
}
/**
 * Haze that hides what is far away.
 */
export interface Fog {
  /**
   * Left out, the colour of the horizon.
   */
  colour: string | null;
  /**
   * How far one can see, along the ground.
   */
  distance: number;
  /**
   * How high it lies. What is taller stands out of it.
   */
  height: number;
}
/**
 * The floor.
 */
export interface Ground {
  /**
   * Its colour.
   */
  colour: string;
  /**
   * A second colour, in drifts over the first.
   */
  patches: string | null;
  /**
   * What it is made of.
   */
  surface: "earth" | "paving" | "boards";
  /**
   * The height of its mounds. It stays level around the centre and the marks.
   */
  relief: number;
}
/**
 * A sheet of rippling water.
 */
export interface Water {
  /**
   * Its colour.
   */
  colour: string;
  /**
   * Its centre. The ground sinks beneath it.
   *
   * @minItems 3
   * @maxItems 3
   */
  at: [number, number, number];
  /**
   * Its width and depth.
   *
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  /**
   * Metres a second to the right.
   */
  flow: number;
  /**
   * The colour of threads of light in the current.
   */
  glow: string | null;
  /**
   * How much land breaks through, as in a marsh. With any, the centre and marks are dry.
   */
  islands: number;
}
/**
 * A light.
 */
export interface Light {
  /**
   * Ambient light comes from all round, a sun from one direction, and a lamp from one spot.
   * A beam is a shaft of light that shows in the air. The first sun casts the shadows.
   */
  kind: "ambient" | "sun" | "lamp" | "beam";
  /**
   * Its colour.
   */
  colour: string;
  /**
   * 1 is an ordinary light.
   */
  strength: number;
  /**
   * Where a lamp hangs or a beam starts, or the direction that a sun shines from.
   *
   * @minItems 3
   * @maxItems 3
   */
  at: [number, number, number];
  /**
   * Where a beam lands.
   *
   * @minItems 3
   * @maxItems 3
   */
  to: [number, number, number];
  /**
   * How far a lamp's light carries, or how wide a beam is where it lands.
   */
  reach: number;
  /**
   * How much it wavers, like a flame.
   */
  flicker: number;
}
/**
 * A thing on the set: a built-in shape, a glTF model or a standing picture.
 */
export interface Prop {
  /**
   * A built-in shape.
   */
  shape:
    | (
        | "box"
        | "sphere"
        | "cylinder"
        | "cone"
        | "column"
        | "ruin"
        | "arch"
        | "steps"
        | "wall"
        | "tower"
        | "temple"
        | "house"
        | "balcony"
        | "gate"
        | "door"
        | "fountain"
        | "throne"
        | "sword"
        | "curtain"
        | "rock"
        | "crag"
        | "tree"
        | "orchard"
        | "willow"
        | "cypress"
        | "grass"
        | "reeds"
        | "flowers"
        | "lily"
        | "boat"
        | "jetty"
        | "brazier"
        | "torch"
        | "lantern"
        | "candles"
        | "chandelier"
      )
    | null;
  /**
   * A .glb file.
   */
  model: string | null;
  /**
   * A picture that stands upright.
   */
  picture: string | null;
  /**
   * Where the middle of its base is. Its height counts from the top of any mound.
   *
   * @minItems 3
   * @maxItems 3
   */
  at: [number, number, number];
  /**
   * Width, depth and height. Left out, its natural size.
   */
  size: [number, number, number] | null;
  /**
   * Degrees anticlockwise, seen from above.
   */
  turn: number;
  /**
   * Degrees that its top tips to its left. Scattered copies tip by up to this much.
   */
  lean: number;
  /**
   * Left out, its natural colour. For what holds a fire, the colour of the flame.
   */
  colour: string | null;
  /**
   * How much it shines by itself.
   */
  glow: number;
  /**
   * Strews copies of it.
   */
  scatter: Scatter | null;
  /**
   * Adds its twin on the other side of the centre line.
   */
  mirror: boolean;
}
/**
 * Copies of a prop, strewn the same way at every showing.
 */
export interface Scatter {
  /**
   * How many.
   */
  count: number;
  /**
   * The width and depth that they cover, around the prop's place.
   *
   * @minItems 2
   * @maxItems 2
   */
  area: [number, number];
  /**
   * How much their sizes differ.
   */
  vary: number;
  /**
   * The radius left empty around the centre of the set. Marks are always left clear.
   */
  clear: number;
  /**
   * 0 spreads them evenly, and 1 gathers them in thickets.
   */
  clump: number;
  /**
   * Where they may stand, if the set has water.
   */
  on: "land" | "water" | "both";
  /**
   * Metres a second to the right. What leaves the area comes back at its other side.
   */
  drift: number;
}
/**
 * Small things adrift in the air.
 */
export interface Particles {
  /**
   * What they are.
   */
  kind: "embers" | "mist" | "motes" | "wisps" | "rain" | "snow";
  /**
   * Left out, their natural colour.
   */
  colour: string | null;
  /**
   * How many.
   */
  count: number;
  /**
   * The middle of the base of the space that they fill.
   *
   * @minItems 3
   * @maxItems 3
   */
  at: [number, number, number];
  /**
   * That space's width, depth and height.
   *
   * @minItems 3
   * @maxItems 3
   */
  size: [number, number, number];
}
/**
 * A fixed camera, which a shot can name.
 */
export interface Camera {
  /**
   * Where it stands.
   *
   * @minItems 3
   * @maxItems 3
   */
  at: [number, number, number];
  /**
   * What it points at.
   *
   * @minItems 3
   * @maxItems 3
   */
  look: [number, number, number];
  /**
   * Degrees of view, from top to bottom. A narrow screen gets more.
   */
  angle: number;
}
/**
 * Who is in the room. Sent after the welcome and on every change.
 */
export interface Lobby {
  type: "lobby";
  phase: "ended" | "playing" | "waiting";
  chairs: Chair[];
  watchers: number;
  you: string | null;
  paused?: boolean;
  muted?: boolean;
  locked?: boolean;
  wish?: Wish | null;
  showings?: string[];
  people?: Person[] | null;
}
export interface Chair {
  role: string;
  state: "away" | "free" | "taken";
}
/**
 * Some of the players have asked to go back.
 */
export interface Wish {
  to: number;
  label: string | null;
  by: string[];
}
export interface Person {
  number: number;
  role: string | null;
  here: boolean;
  muted: boolean;
}
/**
 * What this visitor sees of one tick. A tick with nothing to see sends nothing.
 */
export interface Events {
  type: "events";
  tick: number;
  events: (
    | SceneEvent
    | SceneryEvent
    | BackdropEvent
    | MusicEvent
    | SoundEvent
    | ShotEvent
    | FadeEvent
    | TitleEvent
    | LineEvent
    | HushEvent
    | ProseEvent
    | ClearEvent
    | AskEvent
    | ChosenEvent
    | HeardEvent
    | EnterEvent
    | LookEvent
    | MotionEvent
    | ExitEvent
    | PerformEvent
    | BlendEvent
    | DanceEvent
    | DancedEvent
    | MoodEvent
    | ReactionEvent
    | SlowEvent
    | ClockEvent
    | DriveEvent
    | HoldEvent
    | BumpEvent
    | StateEvent
    | CueEvent
    | OscEvent
    | ProblemEvent
    | EndEvent
  )[];
  reset?: boolean;
}
/**
 * A scene begins. Unless it is `called`, all actors, lines, questions, prose, the title, the
 * shot and any fade are gone. Scenery, backdrop and music stay.
 */
export interface SceneEvent {
  kind: "scene";
  scene: string;
  controls: Controls;
  called?: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * What a scene listens for, besides choices' buttons.
 */
export interface Controls {
  keys: string[];
  gestures: string[];
  clicks: string[];
  words: boolean;
  tone: boolean;
}
/**
 * The set changes, and the backdrop and shot go with the old one. null is a flat stage.
 */
export interface SceneryEvent {
  kind: "scenery";
  set: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface BackdropEvent {
  kind: "backdrop";
  file: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface MusicEvent {
  kind: "music";
  file: string | null;
  volume: number;
  ticks: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface SoundEvent {
  kind: "sound";
  file: string;
  volume: number;
  actor?: string | null;
  at?: [number, number] | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface ShotEvent {
  kind: "shot";
  size: "auto" | "camera" | "close" | "eyes" | "full" | "medium" | "over" | "wide";
  on: string[];
  ticks: number;
  camera?: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface FadeEvent {
  kind: "fade";
  out: boolean;
  ticks: number;
  colour: string;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface TitleEvent {
  kind: "title";
  text: string;
  ticks: number;
  subtitle?: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Words begin. They stay until their `hush`, which is after `ticks` unless players click.
 */
export interface LineEvent {
  kind: "line";
  line: number;
  id: string;
  manner: "aside" | "narration" | "reaction" | "script";
  text: string;
  ticks: number;
  who?: string | null;
  actor?: string | null;
  feeling?: string;
  voice?: string | null;
  blocks?: Block[] | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface Block {
  kind: "heading" | "item" | "paragraph" | "quote" | "rule";
  spans: Span[];
  number?: number | null;
}
export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  choice?: string | null;
  url?: string | null;
  picture?: string | null;
}
export interface HushEvent {
  kind: "hush";
  line: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Adds to the page, or gives the whole of it anew.
 */
export interface ProseEvent {
  kind: "prose";
  text: string;
  blocks: Block[];
  whole?: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Empties the page.
 */
export interface ClearEvent {
  kind: "clear";
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A question opens. It is sent again, with the same `ask`, when any of this changes.
 */
export interface AskEvent {
  kind: "ask";
  ask: number;
  deciders: string[];
  vote: boolean;
  choices: Option[];
  voted: string[];
  since: number;
  until?: number | null;
  prompt?: string | null;
  blank?: Blank | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface Option {
  name: string;
  label: string;
  tone?: string | null;
  gesture?: string | null;
}
/**
 * Room for an answer in a player's own words.
 */
export interface Blank {
  default: string;
  longest: number;
}
/**
 * A question closes. With no `choice`, time ran out or none was left to make. For a blank,
 * `choice` is empty and `label` has the words.
 */
export interface ChosenEvent {
  kind: "chosen";
  ask: number;
  scene: string;
  cue: string;
  choice: string | null;
  label: string | null;
  by: string[];
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * What a player said.
 */
export interface HeardEvent {
  kind: "heard";
  player: string;
  text: string;
  understood: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface EnterEvent {
  kind: "enter";
  actor: string;
  character: string;
  x: number;
  y: number;
  heading: number;
  look: Appearance;
  owner?: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface Appearance {
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  picture?: string | null;
  figure?: Figure | null;
  text?: string | null;
  prop?: PropLook | null;
}
/**
 * An actor's appearance changes.
 */
export interface LookEvent {
  kind: "look";
  actor: string;
  look: Appearance;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A trajectory: at tick t the actor is at (x, y) + (dx, dy) × (min(t, until) - start),
 * where start is `tick` - `late`.
 */
export interface MotionEvent {
  kind: "motion";
  actor: string;
  x: number;
  y: number;
  heading: number;
  dx?: number;
  dy?: number;
  until?: number | null;
  guess?: boolean;
  skipped?: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface ExitEvent {
  kind: "exit";
  actor: string;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
export interface PerformEvent {
  kind: "perform";
  actor: string;
  move: string;
  ticks: number;
  repeat?: boolean;
  travels?: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * How far an actor follows the poses that are streamed for it.
 */
export interface BlendEvent {
  kind: "blend";
  actor: string;
  parts: {
    [k: string]: Proportion;
  };
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * The player's share of a part's movement, which goes evenly from `start` to `end`.
 */
export interface Proportion {
  start: number;
  end: number;
  since: number;
  until: number;
}
/**
 * A dance begins. It lasts until its `danced`, or the scene's end.
 */
export interface DanceEvent {
  kind: "dance";
  dance: number;
  partner: string;
  player: string | null;
  until: number;
  moves: string[];
  folder?: string | null;
  follows?: "both" | "dancer" | "music";
  requests?: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A dance is over.
 */
export interface DancedEvent {
  kind: "danced";
  dance: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A mood changes. Its level falls evenly from here, to 0 at `until`.
 */
export interface MoodEvent {
  kind: "mood";
  actor: string;
  feeling: string;
  level: number;
  until: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A mood passed its threshold. Its line, if any, follows when the floor is free.
 */
export interface ReactionEvent {
  kind: "reaction";
  actor: string;
  character: string;
  feeling: string;
  cause: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Bullet time. From `since`, a player's clock runs at `speed` for `ticks`, and then at 1.25
 * until it has caught up. A new scene forgives the debt.
 */
export interface SlowEvent {
  kind: "slow";
  player: string;
  since: number;
  ticks: number;
  speed: number;
  ready: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Comes on every tick for an actor that runs on its player's clock. Its path is known as far
 * as `late` ticks ago. With none, it is back in the present.
 */
export interface ClockEvent {
  kind: "clock";
  actor: string;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * For its player alone: what their keys will do to an actor, so that it can answer at once.
 */
export interface DriveEvent {
  kind: "drive";
  actor: string;
  state: string;
  since: number;
  courses: {
    [k: string]: Course;
  };
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * One state.
 */
export interface Course {
  enter: Stride[];
  each: Stride[];
  reflexes: Reflex[];
}
/**
 * One action, with its amounts worked out.
 */
export interface Stride {
  do: "forward" | "head" | "move" | "slow" | "sound" | "spawn" | "steer" | "turn";
  /**
   * @minItems 2
   * @maxItems 2
   */
  by: [number, number];
  keys?: {
    [k: string]: boolean;
  };
  turns?: boolean;
  shot?: Shot | null;
  file?: string | null;
}
/**
 * Something spawned that flies straight.
 */
export interface Shot {
  character: string;
  picture: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  shift: [number, number];
  forward: number[];
  heading?: number | null;
}
/**
 * One transition. With no key, release or timer, it holds whenever its `keys` do.
 */
export interface Reflex {
  strides: Stride[];
  go?: string | null;
  keys?: {
    [k: string]: boolean;
  };
  key?: string | null;
  release?: string | null;
  after?: number | null;
}
/**
 * A thing in flight waits for the verdict of a player's clock, or is let go. While it waits,
 * its trajectory is only what will happen if it touches nothing.
 */
export interface HoldEvent {
  kind: "hold";
  actor: string;
  held: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * While clocks differ: an actor acts on a bump. What follows must not show before they meet.
 */
export interface BumpEvent {
  kind: "bump";
  actor: string;
  other: string;
  ago?: number;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Backstage: an actor enters a state.
 */
export interface StateEvent {
  kind: "state";
  actor: string;
  state: string;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Backstage: one of the author's cues fires.
 */
export interface CueEvent {
  kind: "cue";
  scene: string;
  cue: string;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * Backstage: a message for lights or props.
 */
export interface OscEvent {
  kind: "osc";
  path: string;
  values: (boolean | number | string)[];
  whole?: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A fault in the movie. The step at fault is skipped; a fatal one stops the showing.
 */
export interface ProblemEvent {
  kind: "problem";
  file: string;
  line: number;
  message: string;
  fatal?: boolean;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * The movie is over. Lines and questions are gone, and the page of prose stays.
 */
export interface EndEvent {
  kind: "end";
  ending: string;
  text?: string | null;
  tick: number;
  audience?: string[] | null;
  late?: number;
  doer?: string | null;
}
/**
 * A request was understood and not granted.
 */
export interface Refused {
  type: "refused";
  reason: string;
}
/**
 * Whether the server can hear speech. Sent after the welcome, and when it changes.
 */
export interface Ears {
  type: "ears";
  state: "loading" | "missing" | "ready" | "unneeded";
  reason: string | null;
  feelings: string[];
}
/**
 * How this visitor's own utterance is getting on, in the lobby as well as in a showing.
 *
 * It goes `speaking`, `thinking`, perhaps `felt`, and then ends in one of the others: `heard`,
 * `nothing` (no words), `echo` (a character's voice), `busy` (dropped) or `sampled` (a warm-up's).
 */
export interface Hearing {
  type: "hearing";
  stage: "busy" | "echo" | "felt" | "heard" | "nothing" | "sampled" | "speaking" | "thinking";
  text?: string | null;
  feeling?: string | null;
  cut?: boolean;
}
/**
 * Asks "Did you mean…?" of what was said or typed. null withdraws the question.
 */
export interface Doubt {
  type: "doubt";
  phrase: string | null;
}
/**
 * This visitor's own body made a gesture, in the lobby as well as in a showing.
 */
export interface Seen {
  type: "seen";
  gesture: string;
}
/**
 * An actor's pose on the standard skeleton, for the stage to blend with its own movement.
 */
export interface Posed {
  type: "posed";
  actor: string;
  time: number;
  parts: string[];
  /**
   * @minItems 3
   * @maxItems 3
   */
  hips: [number, number, number];
  turns: string;
}
/**
 * How a dance is going. Those who see the dance are told several times a second.
 */
export interface Floor {
  type: "floor";
  dance: number;
  time: number;
  dancer: "absent" | "dancing" | "moving" | "still";
  seen: string | null;
  how: "answer" | "idle" | "lead" | "mirror";
  move: string | null;
  count: number;
  tempo: number | null;
  music: {
    [k: string]: number;
  };
  feeling: string;
  timing: number;
  needle: Needle | null;
  guest: boolean;
  trouble?: string | null;
}
/**
 * The place in the movie's music that a partner is dancing to.
 */
export interface Needle {
  file: string;
  seconds: number;
}
/**
 * The choices that this player saw made, oldest first, each with its number for `go back`.
 */
export interface Earlier {
  type: "earlier";
  choices: [number, string][];
}
/**
 * The save is written. It is opened at /?save=<save>.
 */
export interface Kept {
  type: "kept";
  save: string;
  scene: string;
}
export interface Notice {
  type: "notice";
  text: string;
}
/**
 * Why play has stopped for now. null when it goes on.
 */
export interface Trouble {
  type: "trouble";
  reason: string | null;
}
/**
 * A kiosk goes back to its title in this many seconds, unless a player does something.
 */
export interface Idle {
  type: "idle";
  seconds: number | null;
}
/**
 * Comes each second from one of several servers, so that a page can leave one that hangs.
 */
export interface Pulse {
  type: "pulse";
}
/**
 * Comes after a replay's welcome.
 */
export interface Film {
  type: "film";
  first: number;
  last: number;
  scenes: [number, string][];
}
/**
 * The first message. With the token of an earlier welcome, the visitor gets their role back.
 */
export interface Hello {
  type: "hello";
  token?: string | null;
  host?: string | null;
}
/**
 * Takes a free role, before or during the showing. null gives it up, to watch.
 */
export interface Take {
  type: "take";
  role: string | null;
}
/**
 * A player starts the showing, or starts it again once it has ended.
 */
export interface Start {
  type: "start";
  save?: string | null;
}
export interface Act {
  type: "act";
  input:
    | JoinInput
    | LeaveInput
    | ChooseInput
    | WordsInput
    | ToneInput
    | GestureInput
    | DanceInput
    | KeyInput
    | ClickInput
    | AdvanceInput
    | PaceInput
    | ClockInput;
}
/**
 * A person takes this role.
 */
export interface JoinInput {
  kind: "join";
  player?: string;
  time?: number | null;
}
/**
 * Nobody plays this role any more. The story goes on without waiting for it.
 */
export interface LeaveInput {
  kind: "leave";
  player?: string;
  time?: number | null;
}
/**
 * Picks a choice by its button or link.
 */
export interface ChooseInput {
  kind: "choose";
  choice: string;
  ask?: number | null;
  player?: string;
  time?: number | null;
}
/**
 * Something said or typed.
 */
export interface WordsInput {
  kind: "words";
  text: string;
  meant?: string[] | null;
  player?: string;
  time?: number | null;
}
/**
 * A feeling, from the voice or the wheel.
 */
export interface ToneInput {
  kind: "tone";
  feeling: string;
  level?: number;
  player?: string;
  time?: number | null;
}
export interface GestureInput {
  kind: "gesture";
  gesture: string;
  player?: string;
  time?: number | null;
}
/**
 * How this player's dance has gone so far. Only a room can tell, since it sees the poses.
 */
export interface DanceInput {
  kind: "dance";
  dance?: number | null;
  seconds?: number;
  timing?: number;
  moves?: string[];
  followed?: number;
  feeling?: string;
  over?: boolean;
  player?: string;
  time?: number | null;
}
export interface KeyInput {
  kind: "key";
  key: string;
  down?: boolean;
  player?: string;
  time?: number | null;
}
/**
 * A click or tap on the stage.
 */
export interface ClickInput {
  kind: "click";
  actor?: string | null;
  at?: [number, number] | null;
  player?: string;
  time?: number | null;
}
/**
 * The player has read a line. It ends when everyone who hears it has.
 */
export interface AdvanceInput {
  kind: "advance";
  line: number;
  player?: string;
  time?: number | null;
}
/**
 * Whether lines wait for this player to click.
 */
export interface PaceInput {
  kind: "pace";
  manual: boolean;
  player?: string;
  time?: number | null;
}
/**
 * Says only what time it is for the player. From the first, their character keeps that time.
 */
export interface ClockInput {
  kind: "clock";
  player?: string;
  time?: number | null;
}
/**
 * Where this visitor's joints were in one picture. No points means that nobody is in view.
 */
export interface Body {
  type: "body";
  time: number;
  points: {
    /**
     * @minItems 3
     * @maxItems 3
     */
    [k: string]: [number | null, number | null, number | null];
  };
}
/**
 * How to hear the binary messages that follow: 16 kHz mono, in 16-bit little-endian samples.
 *
 * `open` is hands-free: a pause ends an utterance. `held` is one utterance, until the next of
 * these messages. With `off`, what was being said is finished and more sound is ignored.
 */
export interface Microphone {
  type: "microphone";
  mode: "held" | "off" | "open";
}
/**
 * Some sound was dropped here. It may have held a "not", so the words around it are dropped.
 */
export interface Gap {
  type: "gap";
}
/**
 * What this visitor says next is a sample of their voice with this feeling. null ends that.
 */
export interface WarmUp {
  type: "warm up";
  feeling: string | null;
  afresh?: boolean;
}
/**
 * Answers "Did you mean…?".
 */
export interface Confirm {
  type: "confirm";
  yes: boolean;
}
/**
 * In a dance, a key or a button stands in for this move.
 */
export interface DanceStep {
  type: "step";
  move: string;
}
/**
 * The next of the music that a dancer has brought, as it sounds. No sound ends it.
 */
export interface Tune {
  type: "tune";
  sound: string;
}
/**
 * This player stops dancing.
 */
export interface Finish {
  type: "finish";
}
/**
 * A player stops the clock for everyone, or starts it again. So does a replay's viewer.
 */
export interface Pause {
  type: "pause";
  paused: boolean;
}
/**
 * A player saves the showing. The answer is `kept`.
 */
export interface Keep {
  type: "keep";
}
/**
 * Asks for `earlier`.
 */
export interface Recall {
  type: "recall";
}
/**
 * Asks to go to one of the `earlier` choices, or with -1 to the title. It is done once every
 * player who is connected has asked the same. null turns the wish down.
 */
export interface GoBack {
  type: "go back";
  to: number | null;
}
/**
 * For the host alone. A muted visitor's words and tone go unheard.
 */
export interface Moderate {
  type: "moderate";
  person: number;
  do: "mute" | "remove" | "unmute";
}
/**
 * For the host alone. A locked room admits only those who have a role in it.
 */
export interface Lock {
  type: "lock";
  locked: boolean;
}
/**
 * Asks for the lobby and the whole stage again.
 */
export interface Refresh {
  type: "refresh";
}
/**
 * Answers a kiosk's `idle`.
 */
export interface Stay {
  type: "stay";
}
/**
 * In a replay.
 */
export interface FootlightsTheatreProtocolSeek {
  type: "seek";
  tick: number;
}
/**
 * Changes files, all or none. Only what differs from `data` is rewritten.
 */
export interface Save {
  type: "save";
  label: string;
  files: {
    [k: string]: Edit;
  };
  amend?: number | null;
  id?: number;
}
/**
 * What one file should become: this `data`, or this `text`, or with neither, deleted.
 */
export interface Edit {
  base: string | null;
  data?: {
    [k: string]: unknown;
  } | null;
  text?: string | null;
}
/**
 * Renames something, and every reference to it.
 */
export interface Rename {
  type: "rename";
  kind:
    "asset" | "camera" | "character" | "cue" | "feeling" | "gesture" | "mark" | "scene" | "set" | "state" | "variable";
  old: string;
  new: string;
  file?: string | null;
  id?: number;
}
/**
 * Undoes changes, as a new change. Reverting that one redoes them.
 */
export interface Revert {
  type: "revert";
  changes: number[];
  label: string;
  id?: number;
}
/**
 * Its result is a list of Version, newest first.
 */
export interface ListHistory {
  type: "history";
  before?: number | null;
  id?: number;
}
/**
 * Its result is a list of Difference: what a change did.
 */
export interface Compare {
  type: "compare";
  change: number;
  id?: number;
}
/**
 * Puts the movie, or one file, back as it was just before a change.
 */
export interface Restore {
  type: "restore";
  change: number;
  file?: string | null;
  id?: number;
}
/**
 * Fills a new folder from a template.
 */
export interface Begin {
  type: "begin";
  template: string;
  title: string;
  id?: number;
}
/**
 * Its result is the events that build a scene's stage: as it opens, or at one of its steps.
 */
export interface Glimpse {
  type: "glimpse";
  scene: string;
  path?: (string | number)[] | null;
  id?: number;
}
/**
 * Starts the preview afresh.
 */
export interface Restart {
  type: "restart";
  scene?: string | null;
  path?: (string | number)[] | null;
  players?: string[] | null;
  variables?: {
    [k: string]: boolean | number | string | (boolean | number | string)[];
  };
  seed?: number;
  playing?: boolean;
  id?: number;
}
/**
 * Plays or pauses the preview. Playing on after a rewind drops what came later.
 */
export interface Run {
  type: "run";
  playing: boolean;
  id?: number;
}
/**
 * Whether the preview's lines wait for a click.
 */
export interface Pace {
  type: "pace";
  manual: boolean;
  id?: number;
}
/**
 * Pauses the preview at a tick that it has played.
 */
export interface FootlightsStudioProtocolPreviewSeek {
  type: "seek";
  tick: number;
  id?: number;
}
/**
 * Pauses the preview one tick on, or at the next line, question, scene or change of state.
 */
export interface Step {
  type: "step";
  by: "beat" | "tick";
  id?: number;
}
/**
 * An input from one of the preview's players. It sets a paused preview playing.
 */
export interface PreviewAct {
  type: "act";
  input:
    | JoinInput
    | LeaveInput
    | ChooseInput
    | WordsInput
    | ToneInput
    | GestureInput
    | DanceInput
    | KeyInput
    | ClickInput
    | AdvanceInput
    | PaceInput
    | ClockInput;
  id?: number;
}
/**
 * The speech models are about to be needed. `ears` tells how their loading goes.
 */
export interface Wake {
  type: "wake";
  id?: number;
}
/**
 * How to hear the binary messages that follow, as in a room's `microphone`, and for whom.
 */
export interface Listen {
  type: "listen";
  mode: "held" | "off" | "open";
  player?: string | null;
  question?: Place | null;
  id?: number;
}
export interface Place {
  file: string;
  path: (string | number)[];
}
/**
 * Answers "Did you mean…?" for one of the preview's players.
 */
export interface Reply {
  type: "reply";
  player: string;
  yes: boolean;
  id?: number;
}
/**
 * Its result is a Tried: what a question would make of these words.
 */
export interface Try {
  type: "try";
  question: Place;
  text: string;
  id?: number;
}
/**
 * Forgets words that matched nothing.
 */
export interface Dismiss {
  type: "dismiss";
  ids: number[];
  id?: number;
}
/**
 * Removes a line's recording. One is added by `POST recording?line=<Place as JSON>`.
 */
export interface Unrecord {
  type: "unrecord";
  line: Place;
  id?: number;
}
/**
 * Gives voices to the lines that nobody has recorded. `synthesis` tells how it goes.
 */
export interface Synthesise {
  type: "synthesise";
  id?: number;
}
/**
 * Its result is a Lesson.
 */
export interface OpenLesson {
  type: "lesson";
  gesture: string;
  id?: number;
}
/**
 * Adds a take, drops one, or with both replaces it. Then the gesture is learnt afresh.
 */
export interface Teach {
  type: "teach";
  gesture: string;
  add?: Body[] | null;
  drop?: string | null;
  id?: number;
}
/**
 * One frame of the author trying a gesture. `seen` tells of any that the movie would see.
 */
export interface TryBody {
  type: "trybody";
  gesture: string;
  body: Body;
  id?: number;
}
/**
 * The first message.
 */
export interface Opened {
  type: "opened";
  folder: string;
  identity: string;
  definitions: {
    [k: string]: unknown;
  };
  actions: ActionKind[];
  functions: {
    [k: string]: string;
  };
  templates: Template[];
  files: Files;
  pupil?: string | null;
  gather_seconds?: number;
}
export interface ActionKind {
  key: string;
  model: string;
  group: string;
  bare: boolean;
  scripted: boolean;
}
export interface Template {
  name: string;
  about: string;
}
/**
 * Files that have changed, by path. null is one that has gone.
 */
export interface Files {
  type: "files";
  documents: {
    [k: string]: Document | null;
  };
  assets: {
    [k: string]: Asset | null;
  };
  moved?: {
    [k: string]: string;
  };
}
/**
 * A YAML file.
 */
export interface Document {
  version: string;
  text: string;
  data: {
    [k: string]: unknown;
  } | null;
}
export interface Asset {
  version: string;
  kind: "avatar" | "gesture" | "joints" | "model" | "move" | "picture" | "sound" | "style" | "video";
}
/**
 * What the movie defines, and the ways between its scenes.
 */
export interface Outline {
  type: "outline";
  manifest: string;
  start: string | null;
  scenes: {
    [k: string]: string;
  };
  characters: {
    [k: string]: string;
  };
  sets: {
    [k: string]: string;
  };
  names: {
    [k: string]: string[];
  };
  ways: Way[];
}
/**
 * A way from one scene to another, or to an ending.
 */
export interface Way {
  scene: string;
  kind: "call" | "end" | "go";
  to: string;
  label: string | null;
  condition: string | null;
  file: string;
  path: (string | number)[];
  choice?: string | null;
}
/**
 * What the journal says of real showings.
 */
export interface Footfall {
  type: "footfall";
  showings: number;
  taken: Taken[];
}
/**
 * A turn that showings took, from a scene to another or to an ending.
 */
export interface Taken {
  scene: string;
  to: string;
  ends: boolean;
  after: string[];
  times: number;
}
export interface Faults {
  type: "faults";
  faults: Fault[];
}
export interface Fault {
  file: string;
  line: number;
  path: (string | number)[];
  severity: "error" | "warning";
  message: string;
}
export interface Done {
  type: "done";
  id: number;
  change?: number | null;
  files?: Files | null;
  result?: unknown;
}
export interface Failed {
  type: "failed";
  id: number;
  cause: "conflict" | "disk" | "refused";
  reason: string;
  conflicts?: Difference[];
}
export interface Difference {
  file: string;
  lines: string[];
}
/**
 * What a stage needs in order to draw the movie as it now is.
 */
export interface Bill {
  type: "bill";
  programme: Programme;
}
/**
 * What bots have found since the last edit. No runs means that they have yet to report.
 */
export interface Playtest {
  type: "playtest";
  runs: number;
  finished: boolean;
  unreached: Unreached[];
  stuck: {
    [k: string]: number;
  };
  faults: Fault[];
}
export interface Unreached {
  kind: "choice" | "cue" | "ending" | "scene" | "state";
  name: string;
  file: string;
  path: (string | number)[];
}
/**
 * The preview has jumped. For each role that is played, the events that rebuild its stage.
 */
export interface Views {
  type: "views";
  tick: number;
  views: {
    [k: string]: (
      | SceneEvent
      | SceneryEvent
      | BackdropEvent
      | MusicEvent
      | SoundEvent
      | ShotEvent
      | FadeEvent
      | TitleEvent
      | LineEvent
      | HushEvent
      | ProseEvent
      | ClearEvent
      | AskEvent
      | ChosenEvent
      | HeardEvent
      | EnterEvent
      | LookEvent
      | MotionEvent
      | ExitEvent
      | PerformEvent
      | BlendEvent
      | DanceEvent
      | DancedEvent
      | MoodEvent
      | ReactionEvent
      | SlowEvent
      | ClockEvent
      | DriveEvent
      | HoldEvent
      | BumpEvent
      | StateEvent
      | CueEvent
      | OscEvent
      | ProblemEvent
      | EndEvent
    )[];
  };
}
/**
 * One tick of the preview, for every audience.
 */
export interface Frame {
  type: "frame";
  tick: number;
  events: (
    | SceneEvent
    | SceneryEvent
    | BackdropEvent
    | MusicEvent
    | SoundEvent
    | ShotEvent
    | FadeEvent
    | TitleEvent
    | LineEvent
    | HushEvent
    | ProseEvent
    | ClearEvent
    | AskEvent
    | ChosenEvent
    | HeardEvent
    | EnterEvent
    | LookEvent
    | MotionEvent
    | ExitEvent
    | PerformEvent
    | BlendEvent
    | DanceEvent
    | DancedEvent
    | MoodEvent
    | ReactionEvent
    | SlowEvent
    | ClockEvent
    | DriveEvent
    | HoldEvent
    | BumpEvent
    | StateEvent
    | CueEvent
    | OscEvent
    | ProblemEvent
    | EndEvent
  )[];
}
/**
 * Where the preview is. Sent when that changes, but not on every tick.
 */
export interface Status {
  type: "status";
  playing: boolean;
  manual: boolean;
  tick: number;
  furthest: number;
  scene: string | null;
  players: string[];
  beats: Beat[];
  note: string | null;
}
export interface Beat {
  tick: number;
  kind: "ask" | "end" | "line" | "scene";
  label: string;
}
/**
 * What is going on in the preview, to light up the diagrams. At most ten a second.
 */
export interface Lights {
  type: "lights";
  insight: Insight;
  steps: Place[];
  entered: {
    [k: string]: string[];
  };
  fired: {
    [k: string]: string[];
  };
}
export interface Insight {
  scenes: string[];
  cues: {
    [k: string]: {
      [k: string]: CueLevel;
    };
  };
  states: {
    [k: string]: {
      [k: string]: number;
    };
  };
  moods: {
    [k: string]: MoodLevel;
  };
  variables: {
    [k: string]: unknown;
  };
  own: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface CueLevel {
  level: number;
  running: boolean;
}
export interface MoodLevel {
  feeling: string;
  level: number;
  threshold: number;
}
/**
 * What a room would tell one of the preview's players. For null, of words being tried.
 */
export interface Overheard {
  type: "overheard";
  player: string | null;
  news: Hearing | Doubt;
}
/**
 * What players said to questions that matched nothing, the most frequent first.
 */
export interface Misses {
  type: "misses";
  misses: Missed[];
}
export interface Missed {
  question: Place;
  text: string;
  times: number;
  ids: number[];
}
/**
 * The lines that have a sound.
 */
export interface Voices {
  type: "voices";
  lines: Voiced[];
}
export interface Voiced {
  line: Place;
  sound: string;
  kind: "named" | "recorded" | "synthesised";
}
export interface Synthesis {
  type: "synthesis";
  running: boolean;
  made?: number;
  due?: number;
  skipped?: {
    [k: string]: number;
  };
  trouble?: string | null;
}
export interface Version {
  change: number;
  time: number;
  label: string;
  files: string[];
}
/**
 * The answer to `POST assets/<path>`, which picks a free name, or `PUT`, which replaces.
 */
export interface Uploaded {
  file: string;
  change: number | null;
  files: Files;
}
/**
 * The body of `POST twine`.
 */
export interface TwineDrop {
  files: {
    [k: string]: string;
  };
}
export interface TwineImported {
  title: string;
  format: string;
  passages: number;
  left_out: LeftOut[];
  change: number | null;
  files: Files;
}
export interface LeftOut {
  kind: string;
  passage: string | null;
  place: string;
  source: string;
  reason: string;
}
/**
 * The answer to `POST zip`.
 */
export interface ZipOpened {
  left_out: string[];
  change: number | null;
  files: Files;
}
export interface Gallery {
  title: string;
  address: string;
  local: boolean;
  advice: string | null;
  most_bytes: number;
  pupils: Seating[];
}
export interface Seating {
  name: string;
  folder: string;
  link: string;
  play: string;
  online: boolean;
  movie: Showcase | null;
  trouble: string | null;
}
/**
 * A pupil's movie, as the gallery shows it.
 */
export interface Showcase {
  title: string;
  picture: string | null;
  sky: string[];
  errors: number;
  warnings: number;
  faults: Fault[];
  edited: number;
  size: number;
}
export interface Tried {
  scores: Score[];
  sure: number | null;
  maybe: number | null;
  by_wording: boolean;
}
export interface Score {
  kind: "choice" | "cue";
  name: string;
  label: string;
  score?: number;
}
export interface Lesson {
  takes: KeptTake[];
  learnt: boolean;
  resembles: string[];
  files: string[];
  fault: string | null;
}
export interface KeptTake {
  file: string;
  sketches: Sketch[];
  fault: string | null;
  odd: boolean;
}
/**
 * One moment of a take, from the front. x and y run from 0 to 1 across and down a square.
 */
export interface Sketch {
  time: number;
  marks: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
/**
 * Frames are evenly spaced. A track that never changes holds only one.
 */
export interface Clip {
  seconds: number;
  speed: number;
  loops: boolean;
  stride: number;
  absorbed: number;
  hips: string;
  bones: {
    [k: string]: string;
  };
}
/**
 * How an avatar's file answers to the standard skeleton and to the stage's faces.
 */
export interface Rig {
  bones: {
    [k: string]: RigBone;
  };
  eyes: number[];
  face: {
    [k: string]: Morph[];
  };
  legs: number;
}
export interface RigBone {
  node: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  turn: [number, number, number, number];
}
/**
 * One morph target of a mesh, and its weight when a shape of the face is at its fullest.
 */
export interface Morph {
  mesh: number;
  target: number;
  weight: number;
}
/**
 * The answer to `GET motion/controls`.
 */
export interface MotionControls {
  dials: Dial[];
  joints: {
    [k: string]: string;
  };
  presets: string[];
  bones: string[];
  needed: string[];
}
/**
 * One number of a style.
 */
export interface Dial {
  key: string;
  setting: string;
  joint: string | null;
  neutral: number;
  low: number;
  high: number;
  step: number;
  unit: string;
  about: string;
  raw: boolean;
}
/**
 * The body of every `POST motion/…`.
 */
export interface MotionOrder {
  source: string;
  joints?: {
    [k: string]: string;
  } | null;
  frames?: [number, number] | null;
  recipe?: Recipe | null;
}
export interface Recipe {
  weights: {
    [k: string]: number;
  };
  intensity: number;
  changes: {
    [k: string]: number;
  };
  raw: boolean;
}
/**
 * The answer to `POST motion/capture`.
 */
export interface Capture {
  frames: number;
  frame_time: number;
  start: number;
  loops: boolean;
  warnings: string[];
  labels: string[];
  corrections: {
    [k: string]: string;
  };
  bones: {
    [k: string]: string;
  };
  fault: string | null;
  posed: string[];
  pieces: Piece[];
}
/**
 * Two half spheres, joined. Its ends are in metres from its joint, before that has turned.
 */
export interface Piece {
  joint: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  ends: [[number, number, number], [number, number, number]];
  /**
   * @minItems 2
   * @maxItems 2
   */
  radii: [number, number];
  /**
   * @minItems 3
   * @maxItems 3
   */
  squash: [number, number, number];
}

export const KEYS = ["left", "right", "up", "down", "space", "enter", "shift", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;
export const MOVES = ["idle", "walk", "run", "talk", "point", "bow", "wave", "offer", "shrug", "recoil", "weep", "laugh", "embrace", "nod", "refuse", "kneel", "lie"] as const;
export const ASSETS = {"picture": [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"], "backdrop": [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".mp4", ".webm"], "sound": [".ogg", ".opus", ".mp3", ".wav", ".flac", ".m4a"], "model": [".glb"], "avatar": [".glb", ".vrm", ".gltf"], "move": [".bvh"], "style": [".style"], "joints": [".joints"]} as const;
export const GESTURES = ["wave", "bow", "raise a hand", "point", "offer", "clap", "cross arms"] as const;
export const PARTS = {"head": ["neck", "head"], "trunk": ["spine", "chest", "upperChest"], "left arm": ["leftShoulder", "leftUpperArm", "leftLowerArm", "leftHand"], "right arm": ["rightShoulder", "rightUpperArm", "rightLowerArm", "rightHand"], "legs": ["leftUpperLeg", "leftLowerLeg", "leftFoot", "rightUpperLeg", "rightLowerLeg", "rightFoot"]} as const;
export const MAX_UPLOAD_BYTES = 50000000 as const;
export const SHUT_OUT = 4403 as const;
export const CROWDED = 4429 as const;
export const CLOSE_MALFORMED = 4400 as const;
export const CLOSE_BARRED = 4403 as const;
export const CLOSE_NO_ROOM = 4404 as const;
export const CLOSE_REPLACED = 4409 as const;
export const CLOSE_UNREADABLE = 4410 as const;
export const CLOSE_FULL = 4429 as const;
