/** The static site's Web Worker: it starts Python, and joins `aceydeucey.worker` to the page and the browser's storage. */
import { startPython } from "./runtime.js";
import { StoredBlocks, WrittenElsewhere } from "./stored-blocks.js";
import { TrackedFile } from "./tracked-file.js";

/** @typedef {"download" | "unsupported" | "crashed" | "elsewhere" | "too-new" | "damaged"} Failure */
/** @typedef {{open: string} | {request: string, content?: Blob}} ToWorker `open` names the browser's storage */
/** @typedef {{message: string} | {loaded: number} | {opened: "stored" | "unstored"} | {failure: Failure, detail?: string}} FromWorker */

const PATH = "/tmp/games.db";

/** @param {FromWorker} news */
const tell = (news) => postMessage(news);

/** @param {unknown} error @param {Failure} otherwise */
function fail(error, otherwise) {
  const failure = error instanceof WebAssembly.CompileError ? "unsupported" : otherwise;
  tell({ failure, detail: String(error) });
}

const starting = startPython((loaded, total) => tell({ loaded: loaded / total }));
starting.catch((error) => fail(error, "download"));
/** @type {any} */
let host;

/** @param {TrackedFile} file @param {StoredBlocks | undefined} stored */
async function save(file, stored) {
  try {
    await stored?.save(file.changes);
    file.accept();
    return "";
  } catch (error) {
    file.undo();
    const { name } = /** @type {Error} */ (error);
    if (name === "QuotaExceededError") return "full";
    if (!(error instanceof WrittenElsewhere || name === "VersionError")) return "refused";
    tell({ failure: "elsewhere" });
    return "elsewhere";
  }
}

/** @param {string} name @param {Awaited<typeof starting>} python */
async function open(name, { pyodide, install }) {
  /** @type {StoredBlocks | undefined} */
  let stored = new StoredBlocks(name);
  let contents = { size: 0, blocks: new Map() };
  try {
    contents = await stored.load();
  } catch (error) {
    if (/** @type {Error} */ (error).name === "VersionError") return tell({ failure: "too-new" });
    stored = undefined;
  }
  const file = new TrackedFile(pyodide.FS, PATH, contents);
  /** As `Browser` in aceydeucey/worker/browser.py describes it. */
  const browser = {
    send: (/** @type {string} */ message) => tell({ message }),
    changed: () => file.changed,
    save: () => save(file, stored),
    install: (/** @type {"engine" | "nets"} */ part) =>
      install(part).then(
        () => true,
        () => false,
      ),
  };
  const opened = pyodide.pyimport("aceydeucey.worker.host").open_host(PATH, browser);
  if (typeof opened === "string") return tell({ failure: /** @type {Failure} */ (opened) });
  host = opened;
  // A new schema is stored with the first step, so that games can be opened and backed up on a full disk too.
  file.postpone();
  Object.assign(globalThis, { pyodide, host }); // for the console, the tests and the benchmark
  tell({ opened: stored ? "stored" : "unstored" });
}

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if ("request" in data) return host.receive(data.request, data.content);
    const python = await starting.catch(() => undefined);
    if (python) await open(data.open, python);
  } catch (error) {
    fail(error, "crashed");
  }
});
