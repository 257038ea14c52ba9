// Everything that the pointer does, by key.

import { nudge } from "./edits.js";

const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ACTIONS = {
  a: "add",
  n: "next",
  p: "previous",
  " ": "relabel",
  enter: "relabel",
  delete: "remove",
  backspace: "remove",
};

// With Hangul switched on a letter key has no Latin name, but it keeps its place.
const nameOf = ({ key, code }) =>
  (/^[a-z]$/i.test(key) || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();

export function listenToKeys(root, svg, editor, actions) {
  svg.addEventListener("focusin", ({ target }) => {
    if (target.dataset.point) editor.choose(Number(target.dataset.point));
  });

  svg.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, action] = [ARROWS[event.key], actions[ACTIONS[nameOf(event)]]];
    const { state } = editor;
    if (action) action();
    else if (arrow && state.chosen !== null) {
      const step = event.shiftKey ? 0.05 : 0.01;
      editor.change(
        nudge(state, arrow[0] * step, arrow[1] * step),
        `nudge ${state.chosen}`,
      );
    } else return;
    event.preventDefault();
    event.stopPropagation(); // The theme turns the page on N and P.
  });

  root.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(name)) return;
    if (event.target.matches("[type=number], textarea")) return;
    event.preventDefault();
    actions[name === "y" || event.shiftKey ? "redo" : "undo"]();
  });
}
