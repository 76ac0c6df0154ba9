/** Builds the site of docs/recipes.md from its code, as it is printed there. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { PACKAGE } from "./folder.js";
import { api } from "./servers.js";

const RECIPE = readFileSync(new URL("../../../../docs/recipes.md", import.meta.url), "utf8");

export const block = (language) => RECIPE.split(`\`\`\`${language}\n`)[1].split("```")[0];
export const BANK = JSON.parse(block("json"));
export const TODAY = "2027-01-02";

/** Stands in front of the API. While its `outage` holds a status and a body, it answers with those. */
async function startGateway(t) {
  const gateway = createServer(async (request, response) => {
    const body = await text(request);
    if (gateway.outage) return response.writeHead(gateway.outage[0]).end(gateway.outage[1]);
    const answer = await fetch(api + request.url, { method: "POST", body });
    response.writeHead(answer.status).end(await answer.text());
  });
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  t.after(() => gateway.close().closeAllConnections());
  return gateway;
}

/** Starts the site with this bank, at noon of TODAY. `edit` may change the server's code as the recipe allows. */
export async function startSite(t, bank = BANK, edit = (code) => code) {
  const gateway = await startGateway(t);
  const folder = mkdtempSync(join(tmpdir(), "daily-"));
  cpSync(PACKAGE, join(folder, "sudoku"), { recursive: true });
  const files = {
    "puzzles.json": JSON.stringify(bank),
    "server.mjs": edit(block("js")).replace("127.0.0.1:3000", `127.0.0.1:${gateway.address().port}`),
    "index.html": block("html"),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  let server;
  const site = {
    gateway,
    url: "",
    log: "",
    wins: () => readFileSync(join(folder, "scores.jsonl"), "utf8").split("\n").filter(Boolean).map(JSON.parse),
    /** Starts the server again on its port, at noon of this date. */
    async restart(date = TODAY) {
      if (server?.kill()) await once(server, "exit");
      const clock = `data:text/javascript,Date.now = () => ${Date.parse(`${date}T12:00Z`)}`;
      const env = { ...process.env, PORT: site.url ? new URL(site.url).port : "0" };
      server = spawn(process.execPath, ["--import", clock, "server.mjs"], { cwd: folder, env });
      server.stderr.on("data", (data) => (site.log += data));
      const failure = once(server, "exit").then(() => Promise.reject(new Error(site.log)));
      [site.url] = await Promise.race([once(createInterface(server.stdout), "line"), failure]);
    },
  };
  t.after(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  await site.restart();
  return site;
}
