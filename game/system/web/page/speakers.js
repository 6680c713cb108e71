// The browser's side of platform/sound_device.cpp. Effects are handed over whole, and the music and engines
// are made a little ahead of time. The browser plays both on a thread of its own, whatever a frame costs.

/** How far ahead, in seconds. In a battle the engines must follow the tank; a menu may stop to load one. */
const leads = { playing: 0.25, otherwise: 0.6 };
const framesInBlock = 2048;

/**
 * A sound on a channel. It has a `source` unless it is paused, and then `origin` is how far it has come;
 * otherwise `origin` is the time at which it would have begun.
 * @typedef {{buffer: AudioBuffer, volume: GainNode, source?: AudioBufferSourceNode, origin: number}} Voice
 */

export class Speakers {
  /** Set by the game. @type {import("./page.js").Callback<[number], Float32Array> | undefined} */
  band;
  playing = false;
  /** @type {{context: AudioContext, mix: AudioNode, streamVolume: GainNode} | undefined} */
  #output;
  /** @type {Map<number, Voice>} */
  #voices = new Map();
  /** @type {AudioBufferSourceNode | undefined} */
  #stream;
  /** The time at which the band's next block begins, in frames. */
  #next = 0;

  get #opened() {
    if (!this.#output) {
      throw new Error("the speakers are not open");
    }
    return this.#output;
  }

  /** False if there can be no sound. @param {number} sampleRate */
  open(sampleRate) {
    try {
      this.#output ??= this.#connect(new AudioContext({ sampleRate }));
      return true;
    } catch {
      return false;
    }
  }

  /** The context stays, since a new one would need a new click. */
  close() {
    this.band?.delete();
    this.band = undefined;
    this.stopStream();
    this.#voices.forEach(({ source }) => source?.stop());
    this.#voices.clear();
  }

  /** @param {AudioContext} context */
  #connect(context) {
    // As a limiter. It lifts all that passes by 2.3 dB, which the gain after it takes back.
    const mix = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0, release: 0.2 });
    mix.connect(new GainNode(context, { gain: 0.77 })).connect(context.destination);
    const streamVolume = new GainNode(context);
    streamVolume.connect(mix);

    // A page may make no sound until it has been touched.
    const follow = () => void (document.hidden ? context.suspend() : context.resume());
    for (const type of ["pointerdown", "pointerup", "keydown", "gamepadconnected", "visibilitychange"]) {
      addEventListener(type, follow, true);
    }
    setInterval(() => this.#stayAhead(), 20);
    return { context, mix, streamVolume };
  }

  #stayAhead() {
    const { context, mix } = this.#opened;
    const now = context.currentTime * context.sampleRate;
    const until = now + (this.playing ? leads.playing : leads.otherwise) * context.sampleRate;
    if (this.#next < now) {
      this.#next = Math.ceil(now) + framesInBlock;
    }
    for (; this.band && context.state === "running" && this.#next < until; this.#next += framesInBlock) {
      const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(this.band.call(2 * framesInBlock)) });
      source.connect(mix);
      source.start(this.#next / context.sampleRate);
    }
  }

  /** @param {Float32Array} samples Left and right in turn. */
  #buffer(samples) {
    const { context } = this.#opened;
    const length = samples.length >> 1;
    const buffer = context.createBuffer(2, Math.max(length, 1), context.sampleRate);
    const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
    for (let frame = 0; frame < length; ++frame) {
      left[frame] = samples[2 * frame];
      right[frame] = samples[2 * frame + 1];
    }
    return buffer;
  }

  /**
   * @param {number} channel
   * @param {Float32Array} samples
   */
  play(channel, samples) {
    const { context, mix } = this.#opened;
    this.#voices.get(channel)?.source?.stop();
    this.#voices.delete(channel);
    // Otherwise all that was missed would sound at the first click.
    if (context.state === "running" || navigator.userActivation?.isActive) {
      const volume = new GainNode(context);
      volume.connect(mix);
      this.#voices.set(channel, { buffer: this.#buffer(samples), volume, origin: 0 });
      this.setPaused(channel, false);
    }
  }

  /** @param {number} channel */
  isFree(channel) {
    const voice = this.#voices.get(channel);
    if (voice?.source && this.#opened.context.currentTime >= voice.origin + voice.buffer.duration) {
      this.#voices.delete(channel);
    }
    return !this.#voices.has(channel);
  }

  /**
   * @param {number} channel
   * @param {number} gain
   */
  setGain(channel, gain) {
    const level = this.#voices.get(channel)?.volume.gain;
    if (level && level.value !== gain) {
      level.value = gain;
    }
  }

  /**
   * @param {number} channel
   * @param {boolean} paused
   */
  setPaused(channel, paused) {
    const { context } = this.#opened;
    const voice = this.#voices.get(channel);
    if (!voice || paused === !voice.source) {
      return;
    }
    voice.source?.stop();
    voice.source = paused ? undefined : new AudioBufferSourceNode(context, { buffer: voice.buffer });
    voice.source?.connect(voice.volume);
    voice.source?.start(0, voice.origin);
    voice.origin = context.currentTime - voice.origin;
  }

  /**
   * @param {number} channel
   * @param {number} seconds
   */
  fadeOut(channel, seconds) {
    const now = this.#opened.context.currentTime;
    const voice = this.#voices.get(channel);
    voice?.volume.gain.setTargetAtTime(0, now, seconds / 5);
    voice?.source?.stop(now + seconds);
    this.#voices.delete(channel);
  }

  /** @param {Int8Array<ArrayBuffer>} file */
  startStream(file) {
    const { context, streamVolume } = this.#opened;
    this.stopStream();
    const stream = (this.#stream = new AudioBufferSourceNode(context, { loop: true }));
    // One that is started with nothing to play ends at once.
    context.decodeAudioData(file.slice().buffer).then((buffer) => {
      if (stream === this.#stream) {
        stream.buffer = buffer;
        stream.connect(streamVolume);
        stream.start();
      }
    }, console.warn);
  }

  stopStream() {
    if (this.#stream?.buffer) {
      this.#stream.stop();
    }
    this.#stream = undefined;
  }

  /** @param {number} gain */
  setStreamGain(gain) {
    const level = this.#opened.streamVolume.gain;
    if (level.value !== Math.fround(gain)) {
      level.value = gain;
    }
  }
}
