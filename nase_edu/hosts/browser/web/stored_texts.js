// Puts back the long texts that a page gives only once: see `_shared` in pages.py.
export const withTexts = (value, texts) =>
  Array.isArray(value) ? value.map((each) => withTexts(each, texts))
  : value && typeof value === "object" ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withTexts(each, texts)]))
  : typeof value === "string" && value[0] === "\0" ? texts[value.slice(1)] : value;
