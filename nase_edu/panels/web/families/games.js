// The panels in which a game or a picture is played with.
import "../panels.css";
import "../../../figures/web/typeface.css";

export { render as beat } from "../../lesson/beat.js";
export { render as closing } from "../../lesson/closing.js";
export { render as explorer } from "../../lesson/explorer.js";
export { render as challenge } from "../../sharing/challenge.js";
export { render as cases } from "../../table/cases.js";
export { render as ladder } from "../../table/ladder.js";
export { render as table } from "../../table/table.js";
