// A few short sounds, made as they are needed: `sound("dice")`.
// A page is silent until it calls `offerSounds`, and then until the first tap.
import { h } from "./dom.js";
import { recall, remember } from "./parts.js";
import { tr } from "./words.js";

const KEY = "nase sound";
const [C, E, G] = [523.25, 659.25, 783.99];

// A part starts `at` some second and fades within `length`. It is a note, or else a hiss, at a
// `pitch` that may slide `to` another.
const note = (at, pitch, length, loudness, to) => ({ at, pitch, length, loudness, to });
const hiss = (...given) => ({ ...note(...given), hiss: true });
export const SOUNDS = {
  dice: [0, 0.07, 0.17, 0.23, 0.33, 0.4].map((at, bounce) => hiss(at, 1500 + 450 * (bounce % 3), 0.05, 0.5 - 0.05 * bounce)),
  safe: [note(0, E, 0.16, 0.16), note(0.09, 1.5 * E, 0.3, 0.14)],
  lost: [note(0, G / 2, 0.24, 0.18), note(0.2, E / 2, 0.24, 0.18), note(0.4, C / 2, 0.5, 0.2, C / 2.25)],
  solved: [C, E, G, 2 * C].map((pitch, step) => note(0.09 * step, pitch, step < 3 ? 0.25 : 0.6, 0.16)),
  fanfare: [...[0, 0.12, 0.24].map((at) => note(at, G / 2, 0.12, 0.16)), ...[C, E, G, 2 * C].map((pitch) => note(0.38, pitch, 0.8, 0.07))],
  sniff: [hiss(0, 2200, 0.12, 0.16, 4200), hiss(0.16, 2400, 0.16, 0.16, 4800)],
  chip: [note(0, 1900, 0.05, 0.1), hiss(0, 3500, 0.03, 0.2)],
  ticket: [hiss(0, 1400, 0.1, 0.2, 2400), hiss(0.08, 2000, 0.2, 0.22, 3800)],
};

let offered = false;
let speakers = null;
const wanted = () => recall(KEY) !== "off";

export function offerSounds() {
  offered = true;
  // A browser lets sound start only during a tap, and a phone stops it again when the page is hidden.
  addEventListener("click", ({ isTrusted }) => isTrusted && wanted() && wake(), true);
}

const wake = () => (speakers ??= new AudioContext()).resume();

export function sound(name, delay = 0) {
  if (speakers && wanted()) render(speakers, name, speakers.currentTime + delay);
}

export function render(context, name, start) {
  for (const part of SOUNDS[name]) {
    const [begin, end] = [start + part.at, start + part.at + part.length];
    const source = part.hiss ? noise(context, part.length) : new OscillatorNode(context, { type: "triangle" });
    const pitched = part.hiss ? source.connect(new BiquadFilterNode(context, { type: "bandpass", Q: 2 })) : source;
    pitched.frequency.setValueAtTime(part.pitch, begin).exponentialRampToValueAtTime(part.to ?? part.pitch, end);
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, begin).linearRampToValueAtTime(part.loudness, begin + part.length / 12).exponentialRampToValueAtTime(0.001, end);
    pitched.connect(volume).connect(context.destination);
    source.start(begin);
    source.stop(end);
  }
}

function noise(context, length) {
  const buffer = context.createBuffer(1, length * context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
  return new AudioBufferSourceNode(context, { buffer });
}

// Nothing, on a page that offers no sounds.
export function soundSwitch() {
  function onchange({ target: { checked } }) {
    remember(KEY, checked ? "on" : "off");
    document.querySelectorAll(".nase-sound").forEach((other) => (other.checked = checked));
    if (checked) wake().then(() => sound("safe"));
  }
  return offered && h("input.nase-sound", { type: "checkbox", role: "switch", checked: wanted(), "aria-label": tr("Sound"), title: tr("Sound"), onchange });
}
