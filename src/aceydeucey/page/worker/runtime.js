/** Starts Python in a Web Worker, from the archives that the site's build puts beside the worker's script. */
import { tarEntries } from "./tar.js";

/** The build fills this in. @type {{sizes: Record<string, number>, pyodide: object}} */
// @ts-expect-error
const { sizes, pyodide: facts } = RUNTIME;
const START = ["python.bin", "stdlib.bin", "app.bin"];
const PARTS = { engine: ["numpy.bin", "engine.bin"], nets: ["nets.bin"] };
/** A download that has brought nothing for this long counts as cut off. */
const STALLED_MS = 60_000;
const PACKAGES = "/packages";

/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

/** @param {string} name @param {(loaded: number) => void} onProgress */
async function download(name, onProgress) {
  const stalled = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  expectMore();
  const response = await fetch(address(name), { signal: stalled.signal });
  if (!response.ok || !response.body) throw new Error(`${name} could not be downloaded (${response.status})`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      expectMore();
      loaded += chunk.length;
      onProgress(loaded);
      next.enqueue(chunk);
    },
  });
  const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(content).arrayBuffer());
}

/** @param {any} pyodide @param {Uint8Array} archive */
function unpack(pyodide, archive) {
  const files = pyodide.FS;
  for (const [name, content] of tarEntries(archive)) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content, { canOwn: true });
  }
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/**
 * Pyodide takes its interpreter and its standard library only from `fetch`, and if the first fails it waits for ever.
 * @param {Promise<Uint8Array<ArrayBuffer>>} interpreter @param {Promise<Uint8Array<ArrayBuffer>>} library
 * @returns {Promise<any>}
 */
async function load(interpreter, library) {
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, zip] = await Promise.all([
    import(address("pyodide.js")),
    import(address("pyodide.asm.js")),
    interpreter,
    library,
  ]);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) => {
        if (String(url).endsWith("python_stdlib.zip")) return new Response(zip);
        return String(url).endsWith("pyodide.asm.wasm") ? new Response() : fetch(url, options);
      };
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return instance;
      };
      const lockFileContents = { info: facts, packages: {} };
      const env = { PYTHONPATH: PACKAGES };
      loadPyodide({ indexURL: address("."), createPyodideModule, lockFileContents, env }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * Resolves once the application can be imported. The engine's files go on downloading, and `install` waits for them.
 * @param {(loaded: number, total: number) => void} onProgress in bytes, of all that the computer's first move needs
 */
export async function startPython(onProgress) {
  const counted = [...START, ...PARTS.engine];
  /** @type {Record<string, number>} */
  const loaded = {};
  /** @param {Record<string, number>} bytes */
  const sum = (bytes) => counted.reduce((total, name) => total + (bytes[name] ?? 0), 0);
  /** @param {string} name */
  const get = (name) =>
    download(name, (bytes) => {
      loaded[name] = bytes;
      if (counted.includes(name)) onProgress(sum(loaded), sum(sizes));
    });

  const downloads = START.map(get);
  const starting = Promise.all([load(downloads[0], downloads[1]), downloads[2]]).then(([pyodide, app]) => {
    unpack(pyodide, app);
    return pyodide;
  });

  /** @type {Map<string, Promise<void>>} */
  const installs = new Map();
  /** @param {string} name */
  async function installArchive(name) {
    try {
      const archive = await get(name);
      const pyodide = await starting;
      unpack(pyodide, archive);
    } catch (error) {
      installs.delete(name);
      throw error;
    }
  }
  /** After a failure, it may be called again. @param {keyof typeof PARTS} part */
  async function install(part) {
    for (const name of PARTS[part]) if (!installs.has(name)) installs.set(name, installArchive(name));
    await Promise.all(PARTS[part].map((name) => installs.get(name)));
  }

  // The engine has the network to itself while Python starts. Whoever needs it meets any failure.
  Promise.all(downloads)
    .then(() => install("engine"))
    .catch(() => {});
  return { pyodide: await starting, install };
}
