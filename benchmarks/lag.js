// Runs inside the page before the client does, for lag.py. Places are shares of the paper's sides.
(() => {
  const sinceEpoch = (time) => performance.timeOrigin + time;
  const paper = () => document.querySelector(".ink-sheet");
  const probe = { toldPace: null, forcedPace: null, moves: [], frames: [], row: null };
  window.probe = probe;

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      probe.force = (milliseconds) => {
        probe.forcedPace = milliseconds;
        const data = JSON.stringify({ type: "pace", milliseconds });
        this.dispatchEvent(new MessageEvent("message", { data }));
      };
      this.addEventListener("message", (event) => {
        if (!event.isTrusted || typeof event.data !== "string") return;
        const message = JSON.parse(event.data);
        if (message.type !== "pace") return;
        probe.toldPace = message.milliseconds;
        if (probe.forcedPace !== null) event.stopImmediatePropagation();
      });
    }
  };

  addEventListener("pointermove", (event) => {
    if (event.buttons === 0) return;
    const box = paper().getBoundingClientRect();
    for (const { timeStamp, clientX } of event.getCoalescedEvents()) {
      probe.moves.push([sinceEpoch(timeStamp), (clientX - box.left) / box.width]);
    }
  });

  function rightmostInk(canvas) {
    const y = Math.round(probe.row * canvas.height);
    const { data } = canvas.getContext("2d").getImageData(0, y, canvas.width, 1);
    let x = canvas.width;
    while (x > 0 && data[4 * x - 1] < 128) x--;
    return x / canvas.width;
  }

  // A message that is posted during a frame comes once that frame has been painted.
  const painted = new MessageChannel();
  let frame = 0;
  const awaitFrame = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => painted.port2.postMessage(null));
  };
  painted.port1.onmessage = () => {
    if (probe.row === null) return;
    const reach = Math.max(...[...paper().querySelectorAll("canvas")].map(rightmostInk));
    probe.frames.push([sinceEpoch(performance.now()), reach]);
    awaitFrame();
  };

  probe.watch = (row) => {
    probe.row = row;
    awaitFrame();
  };
})();
