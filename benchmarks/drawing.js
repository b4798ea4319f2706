// Runs inside the page, for drawing.py. Each measure gives the milliseconds between frames.
() => {
  const nextFrame = () => new Promise(requestAnimationFrame);

  function point(type, x, y, pressure = 0.5) {
    const pad = document.querySelector(".ink-pad");
    const box = pad.getBoundingClientRect();
    const [clientX, clientY] = [box.left + x * box.width, box.top + y * box.height];
    // Only a live pointer can be captured, and the mouse's, number 1, always is.
    const pointer = { pointerId: 1, pointerType: "pen", bubbles: true };
    pad.dispatchEvent(new PointerEvent(type, { ...pointer, clientX, clientY, pressure }));
  }

  async function framesWhile(step) {
    const gaps = [];
    let before = await nextFrame();
    while (step()) {
      const now = await nextFrame();
      gaps.push(now - before);
      before = now;
    }
    return gaps;
  }

  return {
    /** Loops over the whole paper with changing pressure, at a pen's two points a frame. */
    draw({ from, to, strokeLength }) {
      let next = from;
      return framesWhile(() => {
        if (next >= to) return false;
        for (const n of [next++, next++]) {
          const x = 0.5 + 0.38 * Math.sin(n / 310) + 0.1 * Math.cos(n / 13);
          const y = 0.5 + 0.35 * Math.sin(n / 470) + 0.13 * Math.sin(n / 13);
          const type = n % strokeLength === 0 ? "pointerdown" : "pointermove";
          point(type, x, y, 0.5 + 0.3 * Math.sin(n / 9));
          if ((n + 1) % strokeLength === 0) point("pointerup", x, y);
        }
        return true;
      });
    },
    async tap([x, y]) {
      point("pointerdown", x, y);
      point("pointerup", x, y);
      await nextFrame();
      await nextFrame();
    },
    async press(name) {
      [...document.querySelectorAll("button")].find((b) => b.innerText.trim() === name).click();
      await nextFrame();
      await nextFrame();
      await nextFrame();
    },
    watch: () => framesWhile(() => document.querySelector("[aria-label='Skip to the end']")),
  };
};
