/** The playground page, which is bundled to /playground.js. Whatever a visitor pastes is shown only as text. */
import { desk, openDesk } from "./desk.js";
import { find } from "./page.js";
import { enableCopying } from "./panels.js";
import { SAMPLES } from "./samples.js";
import { Table } from "./table.js";

const links = [...find("tabs", HTMLElement).querySelectorAll("a")];
/** A tab is set up when it is first opened. @type {Map<string, Table>} */
const tables = new Map();

/** @param {string} tab */
function setUp(tab) {
  const table = tab in SAMPLES ? new Table() : desk;
  if (table === desk) openDesk();
  else table.lay(SAMPLES[tab]);
  tables.set(tab, table);
  return table;
}

function followAddress() {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  const tab = current.hash.slice(1);
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  document.body.dataset.tab = tab;
  (tables.get(tab) ?? setUp(tab)).open();
}

addEventListener("hashchange", followAddress);
enableCopying();
followAddress();
