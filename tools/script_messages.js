// Finds the English that a script gives to `tr` or `trN`, for the catalogues.
import { parse } from "acorn";

const TEXTS = { tr: 1, trN: 2 }; // how many each takes

function* nodesIn(node) {
  if (!node || typeof node !== "object") return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

function textOf(node, file) {
  if (node.type === "BinaryExpression") return textOf(node.left, file) + textOf(node.right, file);
  if (typeof node.value === "string") return node.value;
  throw new Error(`${file}, line ${node.loc.start.line}: write the English in place, in plain quotes.`);
}

// Each is [file, text, context, plural].
export function messagesIn(source, file) {
  const tree = parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const calls = [...nodesIn(tree)].filter(({ type, callee }) => type === "CallExpression" && Object.hasOwn(TEXTS, callee.name));
  return calls.map(({ callee, arguments: given }) => {
    const [text, plural = ""] = given.slice(0, TEXTS[callee.name]).map((each) => textOf(each, file));
    const context = given.at(-1).properties?.find(({ key }) => key?.name === "context");
    return [file, text, context ? textOf(context.value, file) : "", plural];
  });
}
