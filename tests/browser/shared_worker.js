// The site's worker, joined to the relay in shared_worker.py.
import "./worker.js";

const PATH = "/tmp/games.db";
const BLOCK = 4096;
const SET_DICE = `
import aceydeucey.worker.host, js
aceydeucey.worker.host.system_dice = lambda game, index: tuple(js.testDice(game, index))`;

let socket;
let tab = 0;
let onOpened;
const send = (news) => socket?.send(JSON.stringify({ tab, ...news }));

self.testDice = (game, index) => {
  const request = new XMLHttpRequest();
  request.open("GET", `/dice/${game}/${index}`, false);
  request.send();
  return JSON.parse(request.responseText);
};
self.postMessage = (news) => {
  if (news.opened) onOpened();
  if (!("loaded" in news)) send(news.opened ? { ...news, loaded: 1 } : news);
};
const put = IDBObjectStore.prototype.put;
let blocks = 0;
IDBObjectStore.prototype.put = function (value, key) {
  const isCurrent = this.transaction.db.name === `tab ${tab}`;
  if (value.stamp && isCurrent) send({ blocks, database: pyodide.FS.readFile(PATH).toBase64() });
  blocks = key === "head" || this.transaction.mode === "versionchange" ? 0 : blocks + 1;
  return put.call(this, value, key);
};

const deliver = (data) => dispatchEvent(new MessageEvent("message", { data }));
const open = (name) =>
  new Promise((opened) => {
    onOpened = opened;
    deliver({ open: name });
  });

/** In version 1 of the stored format, which every later version must still read. */
function store(name, bytes) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("head").put({ size: bytes.length, stamp: "" }, "head");
    const blocks = opening.result.createObjectStore("blocks");
    for (let at = 0; at < bytes.length; at += BLOCK) blocks.put(bytes.slice(at, at + BLOCK), at / BLOCK);
  };
  return new Promise((stored) => (opening.onsuccess = () => stored(opening.result.close())));
}

async function receive({ request, bytes, database, tab: next }) {
  if (request) return deliver({ request, content: bytes === undefined ? bytes : new Blob([Uint8Array.fromBase64(bytes)]) });
  host.close();
  pyodide.FS.unlink(PATH);
  indexedDB.deleteDatabase(`tab ${tab}`);
  tab = next;
  await store(`tab ${tab}`, Uint8Array.fromBase64(database));
  await open(`tab ${tab}`);
}

let inOrder = open("tab 0").then(() => {
  pyodide.runPython(SET_DICE);
  socket = new WebSocket(`ws://${location.host}/worker`);
  socket.onmessage = ({ data }) => (inOrder = inOrder.then(() => receive(JSON.parse(data))));
});
