/** Bundles src/main/browser into the files that are served. With --check, fails if those are stale or too large. */
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const MAIN = fileURLToPath(new URL("../../main/", import.meta.url));
const BUNDLES = { module: "v1/sudoku-validator.js", playground: "playground.js" };
const MOST_BYTES = 48_000;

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

for (const [source, served] of Object.entries(BUNDLES)) {
  const { outputFiles } = await build({
    entryPoints: [`${MAIN}browser/${source}/index.js`],
    banner: { js: `// Sudoku Validator. Generated from src/main/browser/${source}.` },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    plugins: [plugin],
  });
  const [{ contents, text }] = outputFiles;
  const path = `${MAIN}resources/web/${served}`;
  if (!process.argv.includes("--check")) await writeFile(path, contents);
  console.log(`${served}: ${contents.length} bytes`);
  if (contents.length > MOST_BYTES) throw new Error(`${served} is larger than ${MOST_BYTES} bytes.`);
  if (text !== (await readFile(path, "utf8"))) throw new Error(`${served} is stale. Run: npm --prefix src/test/browser run bundle`);
}
