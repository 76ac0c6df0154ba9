// The playground imports the module from here, as it does on the API. The last export tells it that there is no API.
export * from "../index.js";
export const packageEntry = new URL("../index.js", import.meta.url).href;
