// Tells a screen reader what has changed, at a pace that can be listened to.

/** A held key or a dragged slider is announced once, when it has rested for this long. */
const REST_MILLISECONDS = 200;
/** Play that is faster than this is announced only as it starts and stops. */
const SPOKEN_PAUSE_MILLISECONDS = 1000;

/**
 * What is worth saying about the app, by topic. A topic is spoken when its words change.
 * @param {import("./controls.js").Context} context
 * @returns {Record<string, string>}
 */
function news({ maze, moment, settings, quiz, notice, report, view }) {
  const fast = Number(settings.pause) < SPOKEN_PAUSE_MILLISECONDS;
  const question = quiz?.question;
  const step = question
    ? question.feedback || question.prompt
    : `${moment.sentence} ${moment.result} Step ${moment.step}.`;
  return {
    maze: `${maze.title}, ${maze.rows} by ${maze.cols} squares.`,
    notice:
      notice && view.dialog === "none"
        ? `${notice.text}${notice.offer && ` There is a button: ${notice.offer}.`}`
        : "",
    progress: moment.progress && "Recording.",
    step: moment.playing && fast ? "Playing." : step,
    trail: report && !(report.trail.playing && fast) ? report.trail.move : "",
  };
}

export class Announcer {
  element = Object.assign(document.createElement("div"), { id: "hv-live", className: "unseen" });
  /** @type {Record<string, string> | null} */
  #said = null;
  /** @type {Record<string, string>} */
  #waiting = {};
  #timer = 0;

  constructor() {
    this.element.setAttribute("role", "status");
  }

  /** @param {import("./controls.js").Context} context */
  update(context) {
    const now = news(context);
    for (const [topic, words] of Object.entries(now)) {
      if (this.#said && words !== this.#said[topic]) this.say(topic, words);
    }
    this.#said = now;
  }

  /**
   * Replaces whatever was still waiting to be said on that topic.
   * @param {string} topic
   * @param {string} words
   */
  say(topic, words) {
    this.#waiting[topic] = words;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      const text = Object.values(this.#waiting).join(" ").replace(/ +/g, " ").trim();
      this.#waiting = {};
      if (text) this.element.textContent = text;
    }, REST_MILLISECONDS);
  }
}
