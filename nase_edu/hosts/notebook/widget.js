// A family of panels as an anywidget, which brings its own style. tools/bundle.js gives each family its turn.
// After a reload, marimo makes every widget's place first, and only then hears of the widgets.
// So anywidget's `_css` comes too late for it, and it gives up on any that it has not heard of in
// ten seconds: those that come first must not keep the page busy.
import * as family from "family";
import style from "family-style";

const idle = () => new Promise((done) => (window.requestIdleCallback ? window.requestIdleCallback(done, { timeout: 5000 }) : setTimeout(done, 100)));

// A typeface that is declared in a shadow root is ignored, and marimo puts each widget in one.
function shareTypeface() {
  const [declared] = style.match(/@font-face\{[^}]*\}/) ?? [];
  if (!declared || document.getElementById("nase-typeface")) return;
  document.head.append(Object.assign(document.createElement("style"), { id: "nase-typeface", textContent: declared }));
}

async function render({ model, el, signal }) {
  await idle();
  if (signal.aborted) return;
  shareTypeface();
  const place = Object.assign(document.createElement("div"), { className: "nase-widget" });
  el.replaceChildren(Object.assign(document.createElement("style"), { textContent: style }), place);
  return family[model.get("script")]({ model, el: place });
}

export default { render };
