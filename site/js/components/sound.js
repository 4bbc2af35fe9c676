// Quiet sounds, made on the spot so that there is nothing to download.

/** @type {AudioContext | undefined} */
let context;

/**
 * @param {AudioContext} audio
 * @param {AudioNode} source
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function fadeOut(audio, source, start, length, volume) {
  const gain = new GainNode(audio, { gain: volume });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  source.connect(gain).connect(audio.destination);
}

/**
 * A card sliding on felt.
 * @param {AudioContext} audio
 * @param {number} frequency
 */
function swish(audio, frequency) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  fadeOut(
    audio,
    noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })),
    audio.currentTime,
    0.11,
    0.14,
  );
  noise.start();
}

/**
 * Knuckles on a wooden table: a tone that drops fast, high enough for a phone's speaker.
 * @param {AudioContext} audio
 * @param {number} delay in seconds
 */
function knock(audio, delay) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle" });
  tone.frequency.setValueAtTime(420, start).exponentialRampToValueAtTime(130, start + 0.04);
  fadeOut(audio, tone, start, 0.09, 0.6);
  tone.start(start);
  tone.stop(start + 0.09);
}

/**
 * @param {AudioContext} audio
 * @param {number[]} notes
 */
function chime(audio, notes, delay = 0) {
  notes.forEach((frequency, at) => {
    const start = audio.currentTime + delay + at * 0.09;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    fadeOut(audio, tone, start, 0.5, 0.06);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

/**
 * @param {string} kind of event, or "turn"
 * @param {boolean} mine
 */
export function playSound(kind, mine) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume();
  if (kind === "win") {
    for (const delay of [0, 0.15]) knock(context, delay);
    if (mine) chime(context, [523, 659, 784, 1047], 0.35);
  } else if (kind === "turn") chime(context, [659, 880]);
  else swish(context, kind === "discard" ? 1100 : 2400);
}
