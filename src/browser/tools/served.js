/** The generated files are committed, so that Maven and SAM need no Node.js. */
import { readFile, writeFile } from "node:fs/promises";

const SERVED = new URL("../../main/resources/web/", import.meta.url);

/** Writes a served file or, with --check, fails if it is stale. @type {(name: string, text: string) => Promise<void>} */
export async function serve(name, text) {
  const file = new URL(name, SERVED);
  if (!process.argv.includes("--check")) await writeFile(file, text);
  else if (text !== (await readFile(file, "utf8"))) throw new Error(`${name} is stale. Run this without --check.`);
}
