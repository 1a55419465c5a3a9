// Serves a folder on loopback: node serve.mjs FOLDER PORT. A port in use gives way to the next.
import { serveFolder } from "./file-server.mjs";

const [folder, firstPort] = process.argv.slice(2);
try {
  const { url } = await serveFolder(folder, Number(firstPort));
  console.log(`Triwizard Maze is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${firstPort} (${error}). Set PORT to another.`);
  process.exitCode = 2;
}
