/** Makes the module's one .d.ts: the compiler turns each file's JSDoc into declarations, and those are joined. */
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateDtsBundle } from "dts-bundle-generator";
import { format } from "prettier";
import ts from "typescript";
import { serve } from "./served.js";

const MODULE = fileURLToPath(new URL("../module/", import.meta.url));
const BANNER = "// The types of Sudoku Validator. Generated from src/browser/module.\n\n";

/** It is added as text, since the joiner would drop the comments that let it compile where React has no types. */
const FOR_REACT = `
// @ts-ignore A project need not have React's types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore A project need not have React's types.
      "sudoku-board": DetailedHTMLProps<HTMLAttributes<SudokuBoard>, SudokuBoard> & SudokuBoardProps;
    }
  }
}
`;

/** @param {string} folder */
const optionsFor = (folder) => ({
  strict: true,
  target: "es2022",
  module: "preserve",
  types: [],
  paths: { "sudoku-validator": [join(folder, "types/index.d.ts")] },
});

/** Takes out the JSDoc's tags, which the declarations now say. @param {string} text */
function tidied(text) {
  const withoutTags = text.replace(/[\s*]*@(param|returns|type) [^]*?(?=\*\/)/g, " ").replaceAll("/ */", "");
  return format(withoutTags.replaceAll("export declare ", "export "), { parser: "typescript", printWidth: 120 });
}

const folder = await mkdtemp(join(tmpdir(), "declarations-"));
try {
  const emitting = { allowJs: true, declaration: true, emitDeclarationOnly: true, rootDir: MODULE, outDir: folder };
  const { options } = ts.convertCompilerOptionsFromJson({ ...optionsFor(MODULE), ...emitting }, MODULE);
  ts.createProgram([join(MODULE, "index.js")], options).emit();
  await cp(join(MODULE, "types"), join(folder, "types"), { recursive: true });
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: optionsFor(folder) }));
  const output = {
    noBanner: true,
    exportReferencedTypes: false,
    inlineDeclareGlobals: true,
  };
  const [joined] = generateDtsBundle([{ filePath: join(folder, "types/index.d.ts"), output }]);
  await serve("v1/sudoku-validator.d.ts", BANNER + (await tidied(joined)) + FOR_REACT);
} finally {
  await rm(folder, { recursive: true });
}
