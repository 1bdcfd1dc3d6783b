// The table's small sounds, made on the spot, and the button that mutes them.

import * as options from "./options.js";

const SILENT = 0.001;
// Each note is a frequency in hertz, then when it starts and how long it lasts, in seconds.
const TUNES = {
  turn: [[660, 0, 0.3], [880, 0.12, 0.3]],
  pass: [[170, 0, 0.08]],
  clear: [[784, 0.1, 0.15], [1175, 0.18, 0.35]],
  revolution: [[784, 0.1, 0.2], [622, 0.22, 0.2], [466, 0.34, 0.2], [311, 0.46, 0.5]],
  presidency: [[523, 0.1, 0.2], [784, 0.25, 0.45]],
  victory: [[523, 0.1, 0.2], [659, 0.22, 0.2], [784, 0.34, 0.2], [1047, 0.5, 0.9], [659, 0.5, 0.9]],
};
// Cards on felt are noise round a frequency, for so many seconds.
const RUSTLES = { play: [1800, 0.07], sweep: [900, 0.3], deal: [2600, 0.45] };

const mute = document.getElementById("mute");
let audio = null;

function start(source, output, delay, seconds, loudness) {
  const at = audio.currentTime + delay;
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(SILENT, at + seconds);
  output.connect(volume).connect(audio.destination);
  source.start(at);
  source.stop(at + seconds);
}

function rustle([frequency, seconds], delay) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  start(noise, noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), delay, seconds, 0.4);
}

export function sound(name, delay = 0) {
  // A suspended context would save its sounds up, and play them all at once.
  if (!options.isOn("sound") || audio?.state !== "running") return;
  if (RUSTLES[name]) rustle(RUSTLES[name], delay);
  for (const [frequency, after, seconds] of TUNES[name] ?? []) {
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    start(tone, tone, delay + after, seconds, 0.14);
  }
}

const showMute = () => mute.setAttribute("aria-pressed", !options.isOn("sound"));

mute.hidden = !window.AudioContext;
mute.addEventListener("click", () => {
  options.turn("sound", !options.isOn("sound"));
  showMute();
});
showMute();

// Browsers allow sound only after a tap or a key.
for (const name of ["click", "keydown"]) {
  addEventListener(name, () => {
    if (window.AudioContext && options.isOn("sound")) (audio ??= new AudioContext()).resume();
  });
}
