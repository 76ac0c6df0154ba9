/** The built jar, or the one that SUDOKU_JAR names, and a site on another origin. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { PACKAGE, serveFolder } from "./folder.js";
import { isOnPackage } from "./judge.js";

const jar =
  process.env.SUDOKU_JAR ?? fileURLToPath(new URL("../../../../target/sudoku-validator.jar", import.meta.url));
const service = spawn("java", ["-Xmx256m", "-XX:TieredStopAtLevel=1", "-jar", jar, "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => service.kill());
const [greeting] = await once(createInterface(service.stdout), "line");

export const api = greeting.match(/http:\/\/[\d.:]+/)[0];
export const MODULE = isOnPackage
  ? `${await serveFolder(PACKAGE, { "Access-Control-Allow-Origin": "*" })}/index.js`
  : `${api}/v1/sudoku-validator.js`;
export const SCRIPT = `<script type="module" src="${MODULE}"></script>`;

const files = new Map();
const site = createServer(({ url }, response) => {
  response
    .setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8")
    .end(files.get(url));
});
await once(site.listen(0, "127.0.0.1"), "listening");

/** Puts a page or a script on the site, and gives its URL. */
export function publish(content, ending = "html") {
  const path = `/${files.size}.${ending}`;
  files.set(path, ending === "html" ? `<!doctype html>${content}` : content);
  return `http://127.0.0.1:${site.address().port}${path}`;
}

export function stopServers() {
  site.close();
  service.kill();
}
