// @ts-nocheck
import path from "node:path";

import { atMost, number } from "./support/figures.mjs";
import { DOWNLOAD_LIMIT, firstVisit, totalBytes } from "./support/first-visit.mjs";
import { BUILD } from "./support/lab.mjs";

const kilobytes = (bytes) => `${number(bytes / 1000)} KB`;

export async function* measure({ browser }) {
  const ours = totalBytes(await firstVisit(browser, path.join(BUILD, "site")));
  const bare = totalBytes(await firstVisit(browser, path.join(BUILD, "web"), "bare_page.html"));
  yield {
    what: "first visit, gzipped",
    figure: `${kilobytes(ours)} (bare page ${kilobytes(bare)})`,
    target: atMost(ours, DOWNLOAD_LIMIT, kilobytes),
  };
}
