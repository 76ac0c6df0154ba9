/**
 * The playground page, which is bundled to /playground.js. Whatever a visitor pastes is shown only as text.
 *
 * Each tab has a `Table`: a board and its panels. The Paste tab also has the `Desk`: a form, and the report on what it
 * held. Those two are the page's whole state. Each change to them asks for one update, which draws the page from them.
 */
import { Desk } from "./desk.js";
import { drawDesk, wireForm } from "./desk-view.js";
import { API } from "./host.js";
import { find } from "./page.js";
import { SAMPLES } from "./samples.js";
import { Table } from "./table.js";
import { drawTable, enableCopying } from "./table-view.js";

const links = [...find("tabs", HTMLElement).querySelectorAll("a")];
const desk = new Desk(requestUpdate);
/** A tab is set up when it is first opened. @type {Map<string, Table>} */
const tables = new Map();
let isUpdateDue = false;

function requestUpdate() {
  if (isUpdateDue) return;
  isUpdateDue = true;
  queueMicrotask(() => {
    isUpdateDue = false;
    update();
  });
}

function update() {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  const tab = current.hash.slice(1);
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  document.body.dataset.tab = tab;
  drawTable(tables.get(tab) ?? setUp(tab));
  drawDesk(desk);
}

/** @param {string} tab */
function setUp(tab) {
  const table = tab in SAMPLES ? new Table(requestUpdate) : desk.table;
  tables.set(tab, table);
  if (tab in SAMPLES) table.lay(SAMPLES[tab]);
  else desk.open();
  return table;
}

document.body.dataset.host = API ? "api" : "package";
addEventListener("hashchange", requestUpdate);
wireForm(desk);
enableCopying();
update();
