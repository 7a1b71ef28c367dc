// The big screen. It can only watch.
import { $ } from "../../../figures/web/dom.js";
import { remember } from "../../../figures/web/parts.js";
import { tr } from "../../../figures/web/words.js";
import { follow, keyFromLink } from "class-line";
import { makeStage } from "./stage.js";

const drawStage = makeStage($("frame"));

function show(watching) {
  $("code-form").hidden = watching;
  $("frame").hidden = !watching;
  $("full").hidden = !watching || !document.fullscreenEnabled || !!document.fullscreenElement;
}

function watch(token, typed) {
  follow(token, (view, news) => (show(true), drawStage(view, news)), () => {
    show(false);
    $("refused").textContent = typed ? tr("That is not the code of the open class.") : "";
  });
}

$("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  watch(remember("nase-projector", $("code").value.normalize("NFKC").replace(/\D/g, "")), true);
});
$("full").addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("fullscreenchange", () => show($("code-form").hidden));

const key = keyFromLink("nase-projector");
if (key) watch(key);
else show(false);
