// In a package, each page lends its progress to the frame around it, which talks to the platform.
const add = (place, name, more) => place.append(Object.assign(document.createElement(name), more));
try {
  window.naseKeeper = parent.naseLink();
} catch {
  const told = "This tab is not linked to your learning platform. Work here earns no marks.";
  add(document.head, "style", { textContent: `body::before { content: "${told}"; display: block; padding: 0.5em 1em; background: var(--nase-orange-tint); }` });
}
for (const page of HIDDEN) add(document.head, "style", { textContent: `main a[href="${page}"] { display: none !important; }` });
