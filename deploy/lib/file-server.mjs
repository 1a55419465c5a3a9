// A server for one folder, on loopback only.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const TYPES = new Map([
  [".css", "text/css; charset=utf-8"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".mjs", "text/javascript; charset=utf-8"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
  [".wasm", "application/wasm"],
  [".webmanifest", "application/manifest+json"],
]);
const PORTS_TO_TRY = 100;

/**
 * @param {string} folder
 * @param {string} target The request's path and query.
 * @param {import("node:http").ServerResponse} response
 */
async function answer(folder, target, response) {
  const { pathname, search } = new URL(target, "http://localhost");
  // Normalising from the root drops every "..", so the file lies inside the folder.
  let file = path.join(folder, path.normalize(decodeURIComponent(pathname)));
  if ((await stat(file)).isDirectory()) {
    if (!pathname.endsWith("/")) {
      response.writeHead(302, { Location: `${path.posix.basename(pathname)}/${search}` }).end();
      return;
    }
    file = path.join(file, "index.html");
  }
  const body = await readFile(file);
  response.writeHead(200, {
    "Content-Type": TYPES.get(path.extname(file)) ?? "application/octet-stream",
    "Content-Length": body.length,
    "Cache-Control": "no-cache",
    "Access-Control-Allow-Origin": "*",
  });
  response.end(body);
}

/**
 * @param {import("node:http").Server} server
 * @param {number} first
 */
async function listenOnFreePort(server, first) {
  for (let port = first; ; port++) {
    try {
      await once(server.listen(port, "127.0.0.1"), "listening");
      return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    } catch (error) {
      const inUse = /** @type {NodeJS.ErrnoException} */ (error).code === "EADDRINUSE";
      if (!inUse || port === first + PORTS_TO_TRY) throw error;
    }
  }
}

/**
 * A port in use gives way to the next; 0 takes any free one.
 * @param {string} folder
 * @param {number} firstPort
 * @param {import("node:http").RequestListener} [watch] Sees each request before it is answered.
 */
export async function serveFolder(folder, firstPort, watch) {
  const server = createServer((request, response) => {
    watch?.(request, response);
    answer(folder, request.url ?? "/", response).catch(() => {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  });
  const port = await listenOnFreePort(server, firstPort);
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}
