// Moving through the run, and answering its questions in Predict.
import {
  button,
  command,
  details,
  field,
  grouped,
  row,
  section,
  select,
  slider,
} from "./controls.js";
import { h } from "./dom.js";

/** @typedef {import("./controls.js").Context} Context */

/** @param {Context} context */
function moreControls(context) {
  const { send, settings, quiz } = context;
  const noBreaks = { off: !settings.hasBreaks };
  return details(
    "Speed, jumps and breakpoints",
    row(
      field("Pause (ms)", "input", {
        value: settings.pause,
        inputmode: "decimal",
        act: (time) => send("pause-time", time),
      }),
      select("Step by", ["line", "move"], settings.grain, (grain) => send("grain", grain)),
      select("Play by", ["line", "move"], settings.playGrain, (grain) => send("play-grain", grain)),
      field("Go to step", "input", {
        inputmode: "numeric",
        act: (step) => step && send("seek", step),
      }),
    ),
    row(
      command(context, "Next backtrack", "next-backtrack"),
      !quiz && command(context, "Deepest call", "deepest"),
      !quiz && command(context, "The cup", "cup"),
      command(context, "Play backwards", "play-back"),
      command(context, "Back over", "over-back"),
      command(context, "Back out", "out-back"),
    ),
    row(
      command(context, "Next breakpoint", "next-break", noBreaks),
      command(context, "Previous breakpoint", "previous-break", noBreaks),
      command(context, "Clear breakpoints", "clear-breaks", noBreaks),
    ),
  );
}

/** @param {Context} context */
function choices({ quiz: { question }, send, focus }) {
  /** @type {(choice: string[], at: number) => import("./dom.js").Child} */
  const choice = ([label, verdict], at) =>
    button([label, verdict && ` (${verdict})`], () => (send("answer", `${at}`), focus("hv-play")), {
      off: Boolean(question.feedback),
      class: verdict,
    });
  return h(
    "div",
    { class: "row", role: "group", "aria-labelledby": "hv-sentence" },
    question.choices.map(choice),
  );
}

/** @param {Context} context */
function predict(context) {
  const { question, total } = context.quiz;
  const { playing, step, sentence } = context.moment;
  const opening = "The run will stop at forks and returns and ask what happens next.";
  const goOn = step > 0 ? "Continue" : "Start";
  return [
    h(
      "p",
      { id: "hv-sentence", tabindex: -1 },
      question?.prompt ?? (step > 0 ? sentence : opening),
    ),
    question && choices(context),
    question?.feedback &&
      h("p", { class: question.right ? "box right" : "box wrong" }, question.feedback),
    row(
      command(context, playing ? "Pause" : goOn, "toggle-play", {
        id: "hv-play",
        class: "primary",
        off: question && !question.feedback,
      }),
      command(context, "Back", "back"),
      command(context, "Step", "step"),
      command(context, "Finish", "finish"),
      h("span", { class: "quiet" }, `${total} right`),
    ),
  ];
}

/** @param {Context} context */
function watch(context) {
  const { playing, step, lastStep, sentence } = context.moment;
  const seek = {
    value: step,
    max: lastStep,
    moving: playing,
    act: context.send.bind(null, "seek"),
  };
  return [
    row(
      command(context, playing ? "Pause" : "Play", "toggle-play", {
        id: "hv-play",
        class: "primary",
      }),
      ["Back", "Step", "Over", "Out", "Restart", "End"].map((label) =>
        command(context, label, label.toLowerCase()),
      ),
      h("span", { class: "quiet" }, `Step ${grouped(step)} of ${grouped(lastStep)}`),
    ),
    context.view.offers.includes("timeline") && slider("hv-seek", "Timeline", seek),
    h("p", { id: "hv-sentence" }, sentence),
  ];
}

/** @param {Context} context */
export function playback(context) {
  const { quiz, moment } = context;
  return section(
    "hv-playback",
    quiz ? "Predict" : "Playback",
    h("div", { key: Boolean(quiz) }, quiz ? predict(context) : watch(context)),
    moment.result && h("p", { class: "box warning" }, moment.result),
    moreControls(context),
  );
}
