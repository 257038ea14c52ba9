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
const PAGE_TURNS = ["n", "p", ".", ","];
const TYPED_IN = "[type=number], textarea, .md-search *";

// With Hangul switched on a letter key has no Latin name, but it keeps its place.
const nameOf = ({ key, code }) =>
  (/^[a-z]$/i.test(key) || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();

export function listenToKeys(root, svg, editor, actions) {
  svg.addEventListener("focusin", ({ target }) => {
    if (target.dataset.point) editor.choose(Number(target.dataset.point));
  });

  function press(event) {
    const [name, arrow] = [nameOf(event), ARROWS[event.key]];
    const { state } = editor;
    if (event.ctrlKey || event.metaKey) {
      if (name !== "y" && name !== "z") return false;
      actions[name === "y" || event.shiftKey ? "redo" : "undo"]();
    } else if (["a", "n", "p"].includes(name)) {
      // From anywhere on the page, so that arrows work next.
      svg.scrollIntoView({ block: "nearest" });
      svg.focus({ preventScroll: true });
      actions[ACTIONS[name]]();
    } else if (!svg.contains(event.target)) return false;
    else if (ACTIONS[name]) actions[ACTIONS[name]]();
    else if (arrow && state.chosen !== null) {
      const [right, down] = arrow.map((part) => part * (event.shiftKey ? 0.05 : 0.01));
      editor.change(nudge(state, right, down), `nudge ${state.chosen}`);
    } else return false;
    return true;
  }

  // The theme listens on the window, and would turn the page in the middle of the work.
  document.addEventListener("keydown", (event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (altKey || target.matches(TYPED_IN)) return;
    if (target.matches("select") && !ctrlKey && !metaKey) return;
    if (PAGE_TURNS.includes(key)) event.stopPropagation();
    if (root.dataset.state === "ready" && press(event)) event.preventDefault();
  });
}
