// Brings charts to life. Each comes as a spec and, until the page has Vega, as a picture too.
import { h } from "../../figures/web/dom.js";
import { tr } from "../../figures/web/words.js";

const ASK_AGAIN = 400;
// In a notebook every widget has its own copy of this script, and they share one Vega.
export const vega = (globalThis[Symbol.for("nase.vega")] ??= { embed: null, fetcher: null });
const offline = {
  load: async () => Promise.reject(new Error("A chart may fetch nothing.")),
  sanitize: async (href) => (href.startsWith("data:") ? { href } : offline.load()),
};

// A browser remembers an import that failed, so each try after a lost connection has its own address.
const fetchVega = (url) =>
  import(vega.failed ? `${url}?${vega.failed}` : url).then((module) => module.default, (error) => {
    Object.assign(vega, { embed: null, failed: Date.now() });
    throw error;
  });

export const withoutPictures = (html) => html.replace(/( data-chart="[^"]*">)<svg .*?<\/svg>/gs, "$1");

export function liveCharts(root, model, on) {
  const views = new Map();
  let [timer, asking] = [null, false];

  // Nothing here waits for more than a promise, so the browser paints no frame half done.
  async function draw(place) {
    const [picture, live] = [place.firstChild, h("div")];
    const options = { mode: "vega-lite", renderer: "svg", actions: false, defaultStyle: false, loader: offline };
    try {
      const embed = await vega.embed;
      place.append(live);
      const drawn = await embed(live, JSON.parse(place.dataset.chart), options);
      for (const name of ["role", "aria-label", "aria-roledescription"]) live.removeAttribute(name);
      Object.assign(live.querySelector("svg"), { role: "img", ariaLabel: place.dataset.told });
      picture?.remove();
      place.classList.add("nase-live");
      return drawn;
    } catch (error) {
      place.replaceChildren(picture ?? h("p.nase-problem", {}, `${tr("This chart cannot be drawn.")} ${error.message}`));
    }
  }

  async function wake() {
    const waiting = [...root.querySelectorAll("[data-chart]")].filter((place) => !views.has(place));
    if (model.host && waiting.length) vega.embed ??= fetchVega(model.host.vega);
    if (vega.embed) return Promise.all(waiting.map((place) => views.set(place, draw(place)).get(place)));
    if (!waiting.length || asking) return;
    asking = true;
    model.send({ kind: "vega?" });
  }

  // In a notebook, any widget may ask whether Vega is ready. Of those whose Python answers, one fetches it.
  on("msg:custom", ({ vegaReady, vegaSource }) => {
    if (vegaSource) {
      const url = () => URL.createObjectURL(new Blob([vegaSource], { type: "text/javascript" }));
      vega.embed ??= import(url()).then((module) => module.default);
      return wake();
    }
    if (vegaReady === undefined) return;
    if (vegaReady && !vega.embed && !vega.fetcher) {
      vega.fetcher = root;
      model.send({ kind: "vega" });
    }
    asking = false;
    clearTimeout(timer);
    timer = setTimeout(wake, ASK_AGAIN);
  });

  function drop(gone) {
    for (const [place, view] of views) if (gone(place) && views.delete(place)) view.then((drawn) => drawn?.finalize());
  }

  return {
    redraw(change) {
      if (views.size) root.style.minHeight = `${root.offsetHeight}px`; // or the page might scroll
      change();
      drop((place) => !root.contains(place));
      queueMicrotask(() => wake().then(() => (root.style.minHeight = "")));
    },
    close() {
      clearTimeout(timer);
      drop(() => true);
      if (vega.fetcher === root) vega.fetcher = null;
    },
  };
}
