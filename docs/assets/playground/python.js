// The page's side of the worker.

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = [];

  constructor({ onProgress, onFailure }) {
    const fail = (reason) => {
      this.#worker.terminate();
      onFailure(reason);
    };
    this.#worker.onerror = ({ message }) => fail(message ?? "");
    this.#worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("failure" in data) fail(data.failure);
      else this.#waiting.shift()(JSON.parse(data.reply));
    };
  }

  start(words) {
    return this.#send({ words });
  }

  ask(request) {
    return this.#send({ request: JSON.stringify(request) });
  }

  #send(message) {
    this.#worker.postMessage(message);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
}

// Asks for one frame at a time, always the newest. A slow fit comes back unfinished
// every so often, and is taken up again only if nothing newer is waiting.
export function newestFrames(python, { onFrame, onBusy }) {
  let wanted, oldestMove, working;

  async function work() {
    onBusy(true);
    while (wanted) {
      const [request, start] = [wanted, oldestMove];
      wanted = oldestMove = undefined;
      const frame = await python.ask(request);
      onFrame(frame, request.state);
      if (frame.unfinished) {
        wanted ??= request;
        oldestMove = start ?? oldestMove;
      } else if (start) performance.measure("refit", { start });
    }
    working = undefined;
    onBusy(false);
  }

  return {
    want(state, movedAt) {
      wanted = { state, dragging: Boolean(movedAt) };
      oldestMove ??= movedAt;
      working ??= work();
    },
    settled: () => working,
  };
}
