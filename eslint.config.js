import js from "@eslint/js";

// Only what the scripts use is named. A browser's whole list has `open`, `name` and `status` in it,
// and would hide a missing import of one of ours.
const known = (names) => Object.fromEntries(names.trim().split(/\s+/).map((name) => [name, "readonly"]));
const EVERYWHERE = known(`
  Blob Response URL addEventListener caches console fetch location navigator setTimeout
`);
const IN_A_PAGE = known(`
  AudioBufferSourceNode AudioContext BiquadFilterNode GainNode OscillatorNode
  AbortController AbortSignal BroadcastChannel DOMParser Element Event FileReader FormData Image
  IntersectionObserver Range ResizeObserver URLSearchParams WebSocket Worker atob clearInterval
  clearTimeout confirm dispatchEvent document history localStorage matchMedia parent print
  queueMicrotask removeEventListener reportError requestAnimationFrame scrollTo scrollY setInterval
  structuredClone window
`);
const IN_A_WORKER = known(`
  DecompressionStream TextDecoder TransformStream WebAssembly XMLHttpRequest postMessage self
`);
const WORKERS = ["nase_edu/hosts/browser/web/{worker,offline}.js"];

export default [
  { ignores: ["nase_edu/bundles/"] },
  js.configs.recommended,
  { files: ["nase_edu/**/*.js"], ignores: WORKERS, languageOptions: { globals: { ...EVERYWHERE, ...IN_A_PAGE } } },
  { files: WORKERS, languageOptions: { globals: { ...EVERYWHERE, ...IN_A_WORKER } } },
];
