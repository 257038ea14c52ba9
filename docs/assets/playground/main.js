// Wires the playground together. Python does every calculation; see svmbook.playground.

import { readAddress, writeAddress } from "./address.js";
import { add, emptySpot, relabel, remove } from "./edits.js";
import { History } from "./history.js";
import { listenToKeys } from "./keyboard.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { newestFrames, Python } from "./python.js";
import { savePicture } from "./save.js";

const root = document.querySelector("[data-playground]");
const part = (selector) => root.querySelector(selector);
const picture = new Picture(part(".picture"));
const panel = new Panel(part("form"));
const states = new History();
let python, frames, lastFrame, untouched, arrival;

const editor = {
  get state() {
    return states.state;
  },
  show(movedAt) {
    frames.want(states.state, movedAt);
    picture.drawPoints(states.state);
    if (movedAt) return; // A drag changes nothing else, and has no time to spare.
    picture.drawChoice(states.state.chosen);
    panel.showState(states);
  },
  change(state, gesture, movedAt) {
    states.change(state, gesture);
    untouched = false;
    tell("");
    editor.show(movedAt);
  },
  choose(chosen) {
    if (chosen === states.state.chosen) return;
    states.state = { ...states.state, chosen };
    editor.show();
  },
  add(spot) {
    if (states.state.points.length >= Number(root.dataset.limit))
      tell(root.dataset.full);
    else editor.change(add(states.state, spot, panel.label));
  },
};

function tell(message) {
  if (message || part(".notice").textContent) part(".notice").textContent = message;
}

function turn(knobs, gesture) {
  const { state } = states;
  editor.change({ ...state, settings: { ...state.settings, ...knobs } }, gesture);
}

// A budget left over from other data is not the reader's choice: see onFrame.
function arrive(state) {
  arrival = state;
  editor.change(state, arrival);
}

function chooseBy(step) {
  const { points, chosen } = states.state;
  const from = chosen ?? (step > 0 ? -1 : 0);
  if (points.length) editor.choose((from + step + points.length) % points.length);
}

async function loadData(data) {
  const { state } = await python.ask({ data });
  arrive({ ...state, settings: states.state.settings });
}

async function openLink(link) {
  const { state, complaint } = await python.ask({ link: link ?? "" });
  editor.change(state);
  tell(complaint);
  // Until the first edit, a bare or damaged address is left as the reader gave it.
  untouched = !link || Boolean(complaint);
}

async function copyScript() {
  await frames.settled();
  try {
    await navigator.clipboard.writeText(lastFrame.texts.script);
    tell(root.dataset.copied);
  } catch {
    part(".script").open = true;
    tell(root.dataset.uncopied);
  }
}

const onChosen = (edit) => () => {
  if (states.state.chosen !== null) editor.change(edit(states.state));
};
const travel = (way) => () => {
  states[way]();
  untouched = false;
  editor.show();
};
const actions = {
  undo: travel("undo"),
  redo: travel("redo"),
  add() {
    picture.svg.focus({ preventScroll: true });
    editor.add(emptySpot(states.state));
  },
  relabel: onChosen(relabel),
  remove: onChosen(remove),
  next: () => chooseBy(1),
  previous: () => chooseBy(-1),
  restart: () => loadData(states.state.data ?? ""),
  remedy: () => turn(lastFrame.remedy),
  copy: copyScript,
  save: () => savePicture(picture.svg, "svm.svg"),
};

function onFrame(frame, state) {
  if (frame.link && !untouched) writeAddress(frame.link);
  if (frame.unfinished) return;
  const leftOver = state === arrival && state === states.state;
  if (leftOver && state.settings.fit === "budget" && frame.remedy?.budget) {
    return turn(frame.remedy, arrival);
  }
  lastFrame = frame;
  picture.drawFrame(frame);
  panel.showFrame(frame, state);
}

function enter(stage) {
  root.dataset.state = stage;
  part(".canvas").inert = stage !== "ready";
  for (const group of root.querySelectorAll("fieldset"))
    group.disabled = stage !== "ready";
}

async function start() {
  enter("loading");
  root.toggleAttribute("data-linked", Boolean(readAddress()));
  python = new Python({
    onProgress: (share) => (part("progress").value = share),
    onFailure(reason) {
      part(".reason").textContent = reason;
      enter("failed");
    },
  });
  frames = newestFrames(python, {
    onFrame,
    onBusy: (busy) => root.toggleAttribute("data-busy", busy),
  });
  await python.start(root.dataset.words);
  if (states.state) editor.show();
  else await openLink(readAddress());
  enter("ready");
}

for (const name in actions) panel.fields[name].addEventListener("click", actions[name]);
panel.listen({
  onFit: (fit) => arrive({ ...states.state, settings: { ...states.state.settings, fit } }),
  onSettings: turn,
  onData: loadData,
});
listenToPointer(picture.svg, editor);
listenToKeys(root, picture.svg, editor, actions);
part(".retry").addEventListener("click", start);
addEventListener("hashchange", () => {
  if (readAddress()) root.scrollIntoView();
  if (root.dataset.state !== "ready") return;
  if (readAddress() || !location.hash) openLink(readAddress());
  // A jump to a heading must not cost the reader the link to their work.
  else editor.show();
});
start();
