/** Bundles the module and the playground into the files that are served, and the entry of the web package. */
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { serve } from "./served.js";

const SOURCES = new URL("../", import.meta.url);
const BUNDLES = {
  module: "v1/sudoku-validator.js",
  playground: "playground.js",
  package: "../../../web/package/index.js",
};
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

for (const [source, name] of Object.entries(BUNDLES)) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`${source}/index.js`, SOURCES))],
    banner: { js: `// Sudoku Validator. Generated from src/browser/${source}.` },
    bundle: true,
    minify: true,
    external: ["./node-thread.js"],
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
