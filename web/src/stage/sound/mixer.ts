/** Music, effects and speech, each with its own volume. Music ducks under speech. */

import type { MusicEvent, SoundEvent } from "../../generated/protocol";
import type { Showing } from "../showing";
import { type AssetUrl, type Bearing, type Source, TICKS_PER_SECOND } from "../view";
import { type Hearing, Panner } from "./panner";
import { Recordings } from "./recordings";
import { type Speech, Speeches } from "./speeches";

export const CHANNELS = ["music", "effects", "speech"] as const;
export type Channel = (typeof CHANNELS)[number];

/** The music's gain under speech: about -10 dB. */
const DUCKED = 0.3;
const MOST_EFFECTS = 24;
/** Seconds. An effect that loads later than this would no longer match the picture. */
const LATEST_EFFECT = 1;
/** Seconds by which music may stray from a dance, and over which it is then put right. */
const [MOST_DRIFT, SPLICE] = [0.04, 0.06];

interface Track {
  gain: GainNode;
  source: AudioBufferSourceNode | null;
  panner?: Panner;
}

export class Mixer {
  private readonly context = new AudioContext();
  private readonly recordings: Recordings;
  private readonly speeches: Speeches;
  private readonly duck = new GainNode(this.context);
  private readonly aside = new GainNode(this.context);
  private readonly master = new GainNode(this.context, { channelCountMode: "explicit" });
  private readonly channels = {
    music: new GainNode(this.context),
    effects: new GainNode(this.context),
    speech: new GainNode(this.context),
  };
  /** `began` is when its first sample was played, on the context's clock. */
  private music: (Track & { event: MusicEvent; url: string; began: number }) | null = null;
  private readonly voices = new Map<Speech, Track>();
  private readonly speaking = new Set<Track>();
  private readonly effects = new Set<Track>();
  private hearing: Hearing = "speakers";
  private rate = 1;
  private paused = false;

  /** `files` are fetched at once, so they leave out lines. `changed` is called whenever `blocked` may have changed. */
  constructor(
    private readonly assetUrl: AssetUrl,
    files: string[],
    changed: () => void,
    private readonly locate: (source: Source) => Bearing,
  ) {
    this.recordings = new Recordings(this.context, assetUrl);
    this.speeches = new Speeches(this.context, assetUrl);
    this.duck.connect(this.aside).connect(this.channels.music);
    for (const channel of CHANNELS) this.channels[channel].connect(this.master);
    this.master.connect(this.context.destination);
    this.context.addEventListener("statechange", changed);
    void this.recordings.preload(files);
  }

  /** Whether the browser is holding sound back until the viewer clicks or presses a key. */
  get blocked(): boolean {
    return this.context.state !== "running" && !this.paused;
  }

  /** Call it from a click or key press. */
  unblock(): void {
    if (this.blocked) this.context.resume().catch(() => {});
  }

  pause(paused: boolean): void {
    this.paused = paused;
    if (paused) void this.context.suspend();
    else this.unblock();
  }

  setVolume(channel: Channel, volume: number): void {
    // Squared, so that a slider's travel follows loudness.
    this.channels[channel].gain.setTargetAtTime(volume ** 2, this.context.currentTime, 0.02);
  }

  setHearing(hearing: Hearing): void {
    this.hearing = hearing;
    this.master.channelCount = hearing === "mono" ? 1 : 2;
    // A browser loads its model of the head when first asked, and is silent until it has.
    if (hearing === "headphones") new PannerNode(this.context, { panningModel: "HRTF" });
  }

  /** Moves voices and effects to where their sources now are. */
  place(): void {
    if (this.context.state !== "running") return;
    for (const { panner } of [...this.speaking, ...this.effects]) panner?.follow(this.hearing);
  }

  /** Brings music and speech into line with the stage. */
  follow(showing: Showing): void {
    this.speeches.follow(showing);
    if (this.paused) return;
    this.playMusic(showing.music);
    const speeches = [...this.speeches.current.values()];
    for (const [speech, voice] of this.voices) {
      if (speeches.includes(speech)) continue;
      this.voices.delete(speech);
      this.fadeOut(voice, 0.08);
    }
    if (this.blocked) return;
    for (const speech of speeches) if (!this.voices.has(speech)) void this.say(speech, showing);
  }

  /** If this is the music that is playing, makes these seconds into it what is heard now. */
  keepTime(file: string, seconds: number): void {
    const { music, context } = this;
    const buffer = music?.source?.buffer;
    if (!buffer || music.event.file !== file || context.state !== "running") return;
    const { duration } = buffer;
    const place = (seconds + (context.outputLatency || 0)) % duration;
    const apart = Math.abs(((context.currentTime - music.began) % duration) - place);
    if (Math.min(apart, duration - apart) < MOST_DRIFT) return;
    this.fadeOut(music, SPLICE);
    this.music = { ...music, ...this.track(this.duck, 0), began: context.currentTime - place };
    this.start(this.music, buffer, place).loop = true;
    this.ramp(this.music.gain, music.event.volume, SPLICE);
  }

  /** In bullet time, music and effects slow down and sink. Speech does not, so that it stays clear. */
  setRate(rate: number): void {
    if (rate === this.rate) return;
    this.rate = rate;
    for (const track of [this.music, ...this.effects]) {
      track?.source?.playbackRate.setTargetAtTime(rate, this.context.currentTime, 0.05);
    }
  }

  /** Silences the movie's music while a dancer plays their own. */
  giveWay(giving: boolean): void {
    this.aside.gain.setTargetAtTime(Number(!giving), this.context.currentTime, 0.1);
  }

  /** How far open the mouth of each actor with a recorded line is, from 0 to 1. */
  mouths(tick: number): Map<string, number> {
    return this.speeches.mouths(tick);
  }

  async playEffect({ file, volume }: SoundEvent, from?: Source): Promise<void> {
    if (this.context.state !== "running") return;
    const asked = this.context.currentTime;
    const buffer = await this.recordings.get(file);
    if (!buffer || this.effects.size >= MOST_EFFECTS) return;
    if (this.context.currentTime - asked > LATEST_EFFECT) return;
    const track = this.track(this.channels.effects, volume, from);
    const source = this.start(track, buffer, 0, () => this.effects.delete(track));
    source.playbackRate.value = this.rate;
    this.effects.add(track);
  }

  dispose(): void {
    this.speeches.dispose();
    void this.context.close();
  }

  private playMusic(event: MusicEvent | null): void {
    const old = this.music;
    const url = event?.file ? this.assetUrl(event.file) : "";
    if (event === old?.event && url === old.url) return;
    const seconds = event ? event.ticks / TICKS_PER_SECOND : 1;
    if (event && old?.url === url) {
      old.event = event;
      if (old.source) this.ramp(old.gain, event.volume, seconds);
      return;
    }
    if (old) this.fadeOut(old, seconds);
    this.music = null;
    if (!event?.file) return;
    const music = { ...this.track(this.duck, 0), event, url, began: 0 };
    this.music = music;
    void this.recordings.get(event.file).then((buffer) => {
      if (!buffer || this.music !== music) return;
      this.start(music, buffer, 0).loop = true;
      music.began = this.context.currentTime;
      this.ramp(music.gain, music.event.volume, seconds);
    });
  }

  private async say(speech: Speech, showing: Showing): Promise<void> {
    const { actor, manner } = speech.line;
    const from = manner === "narration" ? undefined : showing.actors.get(actor ?? "");
    const voice = this.track(this.channels.speech, 1, from);
    this.voices.set(speech, voice);
    const buffer = await speech.buffer;
    if (!buffer || !this.voices.has(speech)) return;
    // Someone who arrives in mid-line hears the rest of it; a slight delay costs no syllable.
    const late = (showing.tick - speech.line.tick) / TICKS_PER_SECOND;
    if (late >= buffer.duration) return;
    const offset = late > 0.5 ? late : 0;
    speech.began = this.context.currentTime - offset;
    this.speaking.add(voice);
    this.ramp(this.duck, DUCKED, 0.2);
    this.start(voice, buffer, offset, () => {
      this.speaking.delete(voice);
      if (!this.speaking.size) this.ramp(this.duck, 1, 0.9);
    });
  }

  private track(channel: AudioNode, volume: number, from?: Source): Track {
    const gain = new GainNode(this.context, { gain: volume });
    const speech = channel === this.channels.speech;
    const panner = from && new Panner(channel, () => this.locate(from), speech);
    gain.connect(panner?.input ?? channel);
    return { gain, source: null, panner };
  }

  private start(track: Track, buffer: AudioBuffer, offset: number, ended?: () => void) {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(track.gain);
    track.panner?.follow(this.hearing);
    source.onended = () => {
      track.gain.disconnect();
      ended?.();
    };
    source.start(0, offset);
    track.source = source;
    return source;
  }

  private fadeOut({ gain, source }: Track, seconds: number): void {
    this.ramp(gain, 0, seconds);
    if (source) source.stop(this.context.currentTime + seconds);
    else gain.disconnect();
  }

  private ramp({ gain }: GainNode, to: number, seconds: number): void {
    const [now, from] = [this.context.currentTime, gain.value];
    gain.cancelScheduledValues(now).setValueAtTime(from, now);
    gain.linearRampToValueAtTime(to, now + Math.max(seconds, 0.01));
  }
}
