/** Where the page is served from: the API, or a copy of the web package on a static host. */
import * as module from "sudoku-validator";

/** Only the package's module has this export. @type {string | undefined} */
const packageEntry = Reflect.get(module, "packageEntry");

/** The API's URL, with a final slash. The package has none. */
export const API = packageEntry ? undefined : new URL(".", location.href).href;

/** What a site loads to get a board. */
export const MODULE = packageEntry ?? `${API}v1/sudoku-validator.js`;
