// A script's words. English is written in place, and Python puts the reader's language where
// NASE_WORDS stands: see `bundled` in __init__.py. tools/bundle.js lists each bundle's messages.
/* global NASE_WORDS */
const LANGUAGE = NASE_WORDS;
const GAP = /^\{(\w+)(?:(:,)|:\w+)?\}$/; // a script has no forms of a noun, so names stand bare

// A number as JavaScript writes it, such as 1.5, "0.50" or "37.5%", as the language does.
export function numeral(number, grouped = false) {
  const [whole, part] = String(number).replace("%", "").split(".");
  const digits = [grouped ? whole.replace(/\B(?=(\d{3})+$)/g, LANGUAGE.thousands) : whole, ...(part ? [part] : [])];
  return (String(number).endsWith("%") ? LANGUAGE.percent : "{}").replace("{}", digits.join(LANGUAGE.decimal));
}

// The words and gaps of a sentence in their order, for one whose gaps hold elements.
export function withParts(sentence, gaps) {
  return sentence.split(/(\{[^{}]*\})/).map((part) => {
    const [, name, grouped] = part.match(GAP) ?? [];
    if (!(name in gaps)) return part;
    return typeof gaps[name] === "number" ? numeral(gaps[name], grouped) : gaps[name];
  });
}

const translations = (text, { context = "" }) => LANGUAGE.texts[context ? `${context}\u0004${text}` : text];

// A whole sentence, with named gaps such as {name}, or {total:,} for a number with its thousands marked.
export const tr = (text, gaps = {}) => withParts(translations(text, gaps)?.[0] ?? text, gaps).join("");

// As `tr`, for a sentence whose words depend on a whole number. That fills the gap {n}.
export function trN(one, many, n, gaps = {}) {
  const form = LANGUAGE.plurals[n < LANGUAGE.plurals.length ? n : 100 + (n % 100)];
  return withParts(translations(one, gaps)?.[form] ?? (n === 1 ? one : many), { n, ...gaps }).join("");
}
