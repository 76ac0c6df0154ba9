/** Bundles the module and the playground into the files that are served. With --check, fails if those are stale. */
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const SOURCES = new URL("../", import.meta.url);
const SERVED = new URL("../main/resources/web/", SOURCES);
const BUNDLES = { module: "v1/sudoku-validator.js", playground: "playground.js" };
const MOST_BYTES_IN_GZIP = 32_000;

/** @type {import("esbuild").Plugin} */
const plugin = {
  name: "sudoku",
  setup(bundler) {
    bundler.onResolve({ filter: /^sudoku-validator$/ }, () => ({ path: `./${BUNDLES.module}`, external: true }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** @type {(name: string, text: string) => Promise<void>} */
async function serve(name, text) {
  const file = new URL(name, SERVED);
  if (!process.argv.includes("--check")) await writeFile(file, text);
  if (text !== (await readFile(file, "utf8")))
    throw new Error(`${name} is stale. Run: npm --prefix src/browser run bundle`);
}

for (const [source, name] of Object.entries(BUNDLES)) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`${source}/index.js`, SOURCES))],
    banner: { js: `// Sudoku Validator. Generated from src/browser/${source}.` },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    plugins: [plugin],
  });
  const [{ contents, text }] = outputFiles;
  const inGzip = gzipSync(contents).length;
  console.log(`${name}: ${contents.length} bytes, ${inGzip} in gzip`);
  await serve(name, text);
  if (inGzip > MOST_BYTES_IN_GZIP) throw new Error(`${name} is larger than ${MOST_BYTES_IN_GZIP} bytes in gzip.`);
}
