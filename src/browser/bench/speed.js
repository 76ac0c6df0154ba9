/**
 * Times the web package in Chromium, through its public functions.
 * Usage: npm run bench -- CLASSIC VARIANTS…
 *
 * The lines of CLASSIC start with 81 cells. Those of VARIANTS are JSON, and have a "request" for analyze.
 */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { browser } from "../test/support/chromium.js";
import { PACKAGE, serveFolder } from "../test/support/folder.js";
import { PUZZLE, rowsOf } from "../test/support/puzzles.js";

const ROUNDS = 15;

/** What the board sends for a Check. Two digits are wrong. */
const CHECK = { grid: rowsOf(`697${PUZZLE.slice(3)}`), puzzle: rowsOf(PUZZLE), findMistakes: true };

/** Each makes a function that says whether a line of 81 cells has one solution. */
const RIVALS = {
  qqwing: `
    import Qqwing from "qqwing";
    window.isUnique = (line) => {
      const game = new Qqwing();
      game.setPuzzle([...line].map((mark) => Number(mark) || 0));
      return game.countSolutions() === 1;
    };`,
  "sudoku-core": `
    import { analyze } from "sudoku-core";
    window.isUnique = (line) => analyze([...line].map((mark) => Number(mark) || null)).hasUniqueSolution;`,
};

/** A rival is stopped after this long. */
const RIVAL_MILLIS = 10_000;

const origin = await serveFolder(PACKAGE);
const [classic, ...variants] = process.argv.slice(2).map(linesOf);
const puzzles = classic.filter((line) => /^[.\d]{81}/.test(line)).map((line) => line.slice(0, 81));

reportSize();
await timeFirstVerdict();
await timeWarmCheck();
await timeUniqueness();
for (const name of Object.keys(RIVALS)) await timeRival(name);
await timeVariants(variants.flat().flatMap((line) => JSON.parse(line).request ?? []));
await browser.close();

function reportSize() {
  for (const name of ["index.js", "worker.js"])
    console.log(`${name}: ${gzipSync(readFileSync(join(PACKAGE, name))).length} bytes in gzip`);
}

async function timeFirstVerdict() {
  const times = [];
  while (times.length < ROUNDS) {
    const millis = await inNewPage(async (request) => {
      const start = performance.now();
      await (await import("/index.js")).validate(request);
      return performance.now() - start;
    }, CHECK);
    times.push(millis);
  }
  console.log(`From the start of loading to the first verdict: ${median(times).toFixed(0)} ms`);
}

async function timeWarmCheck() {
  const times = await inNewPage(
    async ([request, rounds]) => {
      const { validate } = await import("/index.js");
      const times = [];
      while (times.length < rounds) {
        const start = performance.now();
        for (let i = 0; i < 100; i++) if (!(await validate(request)).mistakes.length) throw new Error("No mistake.");
        times.push((performance.now() - start) / 100);
      }
      return times;
    },
    [CHECK, ROUNDS],
  );
  console.log(`A warm Check, with mistakes: ${median(times).toFixed(2)} ms`);
}

async function timeUniqueness() {
  const { times, unique } = await inNewPage(
    async ([puzzles, rounds]) => {
      const { analyze } = await import("/index.js");
      const times = [];
      let answers;
      while (times.length < rounds) {
        const start = performance.now();
        answers = await Promise.all(puzzles.map((puzzle) => analyze(puzzle)));
        times.push(performance.now() - start);
      }
      return { times, unique: answers.filter(({ solutions }) => solutions === "unique").length };
    },
    [puzzles, ROUNDS],
  );
  const first = times[0].toFixed(0);
  console.log(`${puzzles.length} puzzles, ${unique} unique: ${median(times).toFixed(0)} ms (first round ${first})`);
}

async function timeRival(name) {
  const stdin = { contents: RIVALS[name], resolveDir: import.meta.dirname };
  const [{ text }] = (await build({ stdin, bundle: true, write: false })).outputFiles;
  const { done, unique, millis } = await inNewPage(
    ([script, puzzles, limit]) => {
      window.eval(script);
      const start = performance.now();
      let [done, unique] = [0, 0];
      while (done < puzzles.length && performance.now() - start < limit) if (window.isUnique(puzzles[done++])) unique++;
      return { done, unique, millis: performance.now() - start };
    },
    [text, puzzles, RIVAL_MILLIS],
  );
  console.log(`${name}: ${done} puzzles, ${unique} unique: ${millis.toFixed(0)} ms`);
}

/** Each is asked once, as a player would, so the judge warms up only as it goes. */
async function timeVariants(requests) {
  const { times, settled } = await inNewPage(async (requests) => {
    const { analyze, read } = await import("/index.js");
    await read(".".repeat(81));
    const times = [];
    let settled = 0;
    for (const request of requests) {
      const start = performance.now();
      if ((await analyze(request)).solutions !== "unknown") settled++;
      times.push(performance.now() - start);
    }
    return { times, settled };
  }, requests);
  const [middle, slowest] = [median(times), Math.max(...times)].map((millis) => millis.toFixed(0));
  console.log(`${settled} of ${requests.length} variants settled: median ${middle} ms, slowest ${slowest} ms`);
}

/** The page has an empty cache, and has run nothing. */
async function inNewPage(work, argument) {
  const page = await browser.newPage();
  await page.goto(`${origin}/package.json`);
  // The browser is busy for a moment after it has opened a page.
  await page.waitForTimeout(500);
  return page.evaluate(work, argument).finally(() => page.close());
}

function linesOf(file) {
  return readFileSync(resolve(process.env.INIT_CWD ?? ".", file), "utf8")
    .trim()
    .split("\n");
}

function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}
