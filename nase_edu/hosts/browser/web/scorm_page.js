// In a package, each page lends its progress to the frame around it, which talks to the platform.
import { tr } from "../../../figures/web/words.js";

const addStyle = (textContent) => document.head.append(Object.assign(document.createElement("style"), { textContent }));

// Python gives it the addresses of the pages that are not to be offered.
export function joinPackage(hidden) {
  try {
    window.naseKeeper = parent.naseLink();
  } catch {
    const told = tr("This tab is not linked to your learning platform. Work here earns no marks.");
    addStyle(`body::before { content: ${JSON.stringify(told)}; display: block; padding: 0.5em 1em; background: var(--nase-orange-tint); }`);
  }
  for (const page of hidden) addStyle(`main a[href="${page}"] { display: none !important; }`);
}
