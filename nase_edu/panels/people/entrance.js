// The door on a page of its own.
import { h, once } from "../../figures/web/dom.js";
import { tr } from "../../figures/web/words.js";
import { linkToPython } from "../web/link.js";
import { makeDoor } from "./door.js";

export function render({ model, el }) {
  const link = linkToPython(model, el);
  const [door, back] = [h(".nase-door-form"), h("button.nase-again", once(() => link.send({ kind: "back" })), tr("Carry on without a name"))];
  const draw = makeDoor(model, link, door);
  link.root.classList.add("nase-panel", "nase-question");
  link.root.append(h("h3", {}, tr("Who is working?")), door, link.problem, back);
  link.watch("view", (view) => {
    draw(view);
    back.style.display = view.back && view.stage === "name" ? "" : "none";
  });
  return link.close;
}
