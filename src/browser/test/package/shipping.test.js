/** The package as people ship it: packed, installed in a project outside the checkout, and then used or bundled. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import puppeteer from "puppeteer-core";
import * as vite from "vite";
import { BROWSERS } from "../support/browsers.js";
import { PACKAGE, serveFolder, STRICT } from "../support/folder.js";
import { linkOf, PUZZLE, SOLUTION, THERMO } from "../support/puzzles.js";

const project = await mkdtemp(join(tmpdir(), "site-"));
after(() => rm(project, { recursive: true }));

const write = (name, text) => writeFile(join(project, name), text);

/** Gives what a program printed. It fails if the program does not end by itself. */
async function run(program, ...words) {
  return (await promisify(execFile)(program, words, { cwd: project, timeout: 60_000 })).stdout.trim();
}

async function runScript(name, text) {
  await write(name, text);
  return run(process.execPath, name);
}

const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,">
  <script type="module" src="${script}"></script>
  <sudoku-board puzzle="${linkOf(THERMO.givens, THERMO.keys)}"></sudoku-board>`;

await write("package.json", `{"private": true, "type": "module"}`);
await run("npm", "install", "--offline", "--no-audit", await run("npm", "pack", "--silent", PACKAGE));

test("in Node.js, all three calls are answered, a refusal has its problem, and the process ends", async () => {
  const printed = await runScript(
    "calls.js",
    `import { analyze, read, validate } from "sudoku-validator";
    console.log(
      (await validate("${SOLUTION}")).status,
      (await analyze("${PUZZLE}")).solutions,
      (await read("${PUZZLE}")).rules.size,
      await validate("123").catch((error) => error.problem.code),
    );`,
  );
  assert.equal(printed, "solved unique 9 invalid_shape");
});

test("CommonJS can import it", async () => {
  const script = `import("sudoku-validator").then((judge) => judge.validate("${SOLUTION}")).then(({ valid }) => console.log(valid))`;
  assert.equal(await runScript("calls.cjs", script), "true");
});

test("importing it on a server starts no thread, and adds no global", async () => {
  const printed = await runScript(
    "render.js",
    `const names = Object.getOwnPropertyNames(globalThis);
    process.on("worker", () => console.log("a thread"));
    const { SudokuBoard } = await import("sudoku-validator");
    console.log(typeof SudokuBoard, Object.getOwnPropertyNames(globalThis).filter((name) => !names.includes(name)));`,
  );
  assert.equal(printed, "function []");
});

test("a server that Vite has built can call it", async () => {
  await write(
    "server.js",
    `import { validate } from "sudoku-validator"; console.log((await validate("${SOLUTION}")).status);`,
  );
  await vite.build({ root: project, logLevel: "warn", build: { ssr: "server.js", outDir: "server" } });
  assert.equal(await run(process.execPath, "server/server.js"), "solved");
});

for (const module of ["nodenext", "preserve"]) {
  test(`TypeScript finds its types, with --module ${module}`, async () => {
    await cp(join(import.meta.dirname, "../caller.ts"), join(project, "caller.ts"));
    const compiler = join(import.meta.dirname, "../../node_modules/typescript/bin/tsc");
    const options = ["--strict", "--noEmit", "--target", "es2022", "--module", module];
    assert.equal(await run(process.execPath, compiler, ...options, "caller.ts"), "");
  });
}

describe("a board judges a link", () => {
  const sites = {};
  let viteServer;

  before(async () => {
    await write("main.js", `import "sudoku-validator";`);
    await write("index.html", pageWith("/main.js"));
    const complaints = [];
    const customLogger = { ...vite.createLogger("silent"), warn: (message) => complaints.push(message) };
    await vite.build({ root: project, logLevel: "warn", customLogger });
    assert.deepEqual(complaints, []);
    viteServer = await vite.createServer({ root: project, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
    await viteServer.listen();

    const elsewhere = await serveFolder(PACKAGE, { "Access-Control-Allow-Origin": "*" });
    const allowingElsewhere = `default-src 'none'; img-src data:; script-src ${elsewhere}; worker-src blob: ${elsewhere}`;
    await write("plain.html", pageWith("node_modules/sudoku-validator/index.js"));
    await write("far.html", pageWith(`${elsewhere}/index.js`));
    sites.plain = `${await serveFolder(project, STRICT)}/plain.html`;
    sites.far = `${await serveFolder(project, { "Content-Security-Policy": allowingElsewhere })}/far.html`;
    sites.built = await serveFolder(join(project, "dist"), STRICT);
    sites.developed = viteServer.resolvedUrls.local[0];
  });
  after(() => viteServer.close());

  for (const [name, options] of Object.entries(BROWSERS)) {
    describe(`in ${name}`, () => {
      let browser;
      before(async () => (browser = await puppeteer.launch({ ...options, timeout: 120_000 })));
      after(() => browser.close());

      async function assertJudges(url) {
        const page = await browser.newPage();
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.message));
        await page.goto(url);
        await page.waitForSelector(`sudoku-board >>> [aria-label*="thermometer"]`, { visible: true });
        const verdict = await page.$eval("sudoku-board", (board) => {
          board.grid = board.grid.with(0, [2, 1, 3, 4]);
          return board.check();
        });
        assert.ok(verdict.violations.some(({ rule }) => rule === "thermometer"));
        assert.deepEqual(errors, []);
      }

      test("as plain files, under a strict policy", () => assertJudges(sites.plain));
      test("from another origin", () => assertJudges(sites.far));
      test("in Vite's build, under a strict policy", () => assertJudges(sites.built));
      test("in Vite's server for development", () => assertJudges(sites.developed));
    });
  }
});
