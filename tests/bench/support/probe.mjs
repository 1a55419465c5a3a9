// @ts-nocheck

/**
 * Runs in the page before its own script. Times each animation frame and counts draw calls. Frames
 * are told that a sixtieth of a second has passed, so that slow software GL does not change how
 * much each has to do.
 */
export function installProbe() {
  const request = window.requestAnimationFrame.bind(window);
  const probe = {
    pending: 0,
    frames: 0,
    draws: 0,
    frameTimes: [],

    send(name, argument = "") {
      const refusal = window.triwizard.internals().send(name, String(argument));
      if (refusal) throw new Error(`${name}: ${refusal}`);
    },

    timed(action) {
      const started = performance.now();
      action();
      return performance.now() - started;
    },

    /** Waits until the GPU has caught up. */
    finish() {
      const gl = document.getElementById("canvas").getContext("webgl2");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    },

    /** The main thread's time in the next frame. */
    async nextFrame() {
      probe.frameTimes = [];
      await new Promise(request);
      probe.finish();
      return probe.frameTimes.reduce((sum, time) => sum + time, 0);
    },

    async rest() {
      while (probe.pending > 0) await probe.nextFrame();
    },
  };
  window.probe = probe;

  window.requestAnimationFrame = (callback) => {
    probe.pending++;
    return request(() => {
      probe.pending--;
      probe.frameTimes.push(probe.timed(() => callback((++probe.frames * 1000) / 60)));
    });
  };
  for (const name of ["drawArrays", "drawElements"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      probe.draws++;
      draw.apply(this, args);
    };
  }
}
