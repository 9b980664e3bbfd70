/** An icon for each action and trigger, and one for its group if it has none of its own. */

import * as I from "lucide-react";
import { actionOf } from "./schema";

const ACTIONS: Record<string, I.LucideIcon> = {
  go: I.Signpost,
  call: I.IterationCcw,
  return: I.CornerUpLeft,
  end: I.Flag,
  wait: I.Hourglass,
  cue: I.Zap,
  set: I.Equal,
  add: I.Diff,
  ask: I.MessageCircleQuestionMark,
  while: I.Repeat,
  either: I.Dices,
  shuffle: I.Shuffle,
  apart: I.Split,
  // biome-ignore lint/suspicious/noThenProperty: it is an action's key
  then: I.GitFork,
  say: I.MessageCircle,
  narrate: I.BookOpen,
  prose: I.PenLine,
  clear: I.Eraser,
  title: I.Heading,
  feel: I.Heart,
  scenery: I.Mountain,
  backdrop: I.Image,
  music: I.Music,
  sound: I.Volume2,
  osc: I.Lightbulb,
  shot: I.Video,
  fade: I.SunDim,
  enter: I.LogIn,
  exit: I.LogOut,
  walk: I.Footprints,
  perform: I.Hand,
  blend: I.Blend,
  form: I.Shirt,
  move: I.Move,
  forward: I.ArrowRight,
  jump: I.MapPin,
  turn: I.RotateCcw,
  head: I.Compass,
  face: I.Eye,
  towards: I.Crosshair,
  steer: I.Gamepad2,
  bounce: I.Undo2,
  slow: I.Snail,
  spawn: I.CopyPlus,
  vanish: I.Ghost,
  send: I.Send,
};

const GROUPS: Record<string, I.LucideIcon> = {
  story: I.Route,
  speech: I.MessageCircle,
  staging: I.Clapperboard,
  movement: I.Move,
  dance: I.Music4,
};

const TRIGGERS: Record<string, I.LucideIcon> = {
  click: I.MousePointerClick,
  key: I.Keyboard,
  release: I.KeyboardOff,
  words: I.Speech,
  tone: I.Drama,
  gesture: I.Hand,
  bump: I.Blend,
  edge: I.ArrowRightToLine,
  message: I.Mail,
  reacts: I.Flame,
  after: I.Timer,
  every: I.RefreshCw,
  chance: I.Dices,
  any: I.Merge,
  all: I.Ampersand,
  if: I.Scale,
};

/** In lower case, as the theme names its colours. */
export function groupOf(key: string | undefined): string {
  return actionOf(key)?.group.toLowerCase() ?? "unknown";
}

export function actionIcon(key = ""): I.LucideIcon {
  return ACTIONS[key] ?? GROUPS[groupOf(key)] ?? I.Puzzle;
}

export function triggerIcon(key = ""): I.LucideIcon {
  return TRIGGERS[key] ?? I.Zap;
}
