/** Small Vue and React apps round a board. They read their data from `window`. */
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { publish } from "./servers.js";

const inVue = (template) => `
  import { createApp, ref } from "vue/dist/vue.esm-bundler.js";
  const app = createApp({
    setup: () => ({ g: ref(window.saved), p: window.puzzle }),
    methods: { keep(event) { this.g = window.saved = event.detail; } },
    template: ${JSON.stringify(template)},
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag === "sudoku-board";
  app.mount("main");`;

const inReact = (element) => `
  import React from "react";
  import { createRoot } from "react-dom/client";
  function App() {
    const [g, setG] = React.useState(window.saved);
    const p = window.puzzle;
    const keep = (event) => setG((window.saved = event.detail));
    return ${element};
  }
  createRoot(document.querySelector("main")).render(<React.StrictMode><App /></React.StrictMode>);`;

/** Each binds `grid` before `puzzle`, writes every change back, and makes new texts at each render. */
export const GRID_APPS = {
  Vue: inVue(
    `<sudoku-board :grid="g" :puzzle="p" :texts="{ solved: 'Bravo', empty: String(g) && 'leer' }" @change="keep" />`,
  ),
  React: inReact(
    `<sudoku-board grid={g} puzzle={p} texts={{ solved: "Bravo", more: (count) => count }} onchange={keep} />`,
  ),
};

/** Each keeps the whole state itself, and binds its switches to false. */
export const STATE_APPS = {
  Vue: inVue(
    `<sudoku-board :state="g" :puzzle="p" :save="false" :no-mistakes="false" :readonly="false" @statechange="keep" />`,
  ),
  React: inReact(
    `<sudoku-board state={g} puzzle={p} save={false} no-mistakes={false} readonly={false} onstatechange={keep} />`,
  ),
};

/** Bundles an app, and gives its URL. */
export async function publishApp(contents) {
  const stdin = { contents, loader: "jsx", resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  return publish((await build({ stdin, bundle: true, write: false })).outputFiles[0].text, "js");
}
