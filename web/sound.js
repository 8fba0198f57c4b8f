// The game's sounds, through Web Audio.

/** @type {AudioContext | undefined} */
let context;
/** @type {(context: AudioContext) => void} */
let haveContext;
/** @type {Promise<AudioContext>} */
const started = new Promise((resolve) => (haveContext = resolve));

/** A browser allows no sound before the player has done something. */
export function startAtFirstTouch() {
  const start = () => {
    context ??= new AudioContext();
    context.resume();
    haveContext(context);
  };
  for (const kind of ["pointerup", "keydown"]) addEventListener(kind, start, { capture: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function record(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 * @param {number} gain
 */
export function playEffect(samples, rate, gain) {
  if (!context) return;
  const source = new AudioBufferSourceNode(context, { buffer: record(samples, rate) });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

export class Loop {
  #playing;

  /**
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} rate
   * @param {number} fadeInSeconds
   */
  constructor(samples, rate, fadeInSeconds) {
    const buffer = record(samples, rate);
    this.#playing = started.then((audio) => {
      const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
      const [fade, volume] = [new GainNode(audio), new GainNode(audio, { gain: 0 })];
      fade.gain.setValueAtTime(0, audio.currentTime).linearRampToValueAtTime(1, audio.currentTime + fadeInSeconds);
      source.connect(fade).connect(volume).connect(audio.destination);
      source.start();
      return { source, volume };
    });
  }

  /** @param {number} gain */
  setVolume(gain) {
    this.#playing.then(({ volume }) => (volume.gain.value = gain));
  }

  stop() {
    this.#playing.then(({ source }) => source.stop());
  }
}
