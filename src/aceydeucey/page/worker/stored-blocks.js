/**
 * The database's file in IndexedDB, block by block, so that a step stores only the blocks that it changed.
 * Each save leaves a new stamp, and is refused unless it finds the last one. So two tabs never both write.
 */
import { randomHex } from "../hex.js";

/** @typedef {{size: number, blocks: Map<number, Uint8Array>}} Contents */
/** @typedef {{size: number, stamp: string}} Head */

/** Of the stored format: `blocks` holds bytes by their index, and `head` one `Head`. */
const VERSION = 1;
const STORES = ["head", "blocks"];
const HEAD = "head";

export class WrittenElsewhere extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction @returns {Promise<unknown>} */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new WrittenElsewhere());
  });

export class StoredBlocks {
  #name;
  /** @type {IDBDatabase | undefined} */
  #database;
  #stamp = "";

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Safari drops the connections of a page that has slept, so a failure earns a new one. @template T @param {(database: IDBDatabase) => Promise<T>} work */
  async #connected(work) {
    try {
      return await work(this.#database ?? (await this.#connect()));
    } catch {
      return work(await this.#connect());
    }
  }

  async #connect() {
    this.#database?.close();
    const opening = indexedDB.open(this.#name, VERSION);
    opening.onupgradeneeded = () => {
      for (const name of STORES) opening.result.createObjectStore(name);
    };
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    this.#database = database;
    return database;
  }

  /** @returns {Promise<Contents>} */
  load() {
    return this.#connected(async (database) => {
      const transaction = database.transaction(STORES);
      const blocks = transaction.objectStore("blocks");
      const [head, indexes, bytes] = await Promise.all([
        /** @type {Promise<Head | undefined>} */ (resultOf(transaction.objectStore("head").get(HEAD))),
        resultOf(blocks.getAllKeys()),
        resultOf(blocks.getAll()),
      ]);
      this.#stamp = head?.stamp ?? "";
      return { size: head?.size ?? 0, blocks: new Map(indexes.map((index, at) => [Number(index), bytes[at]])) };
    });
  }

  /** All or nothing, and on the disk by the time that it resolves. @param {Contents} changes */
  async save({ size, blocks }) {
    const stamp = randomHex();
    await this.#connected((database) => {
      const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
      const found = transaction.objectStore("head").get(HEAD);
      found.onsuccess = () => {
        if (![this.#stamp, stamp].includes(found.result?.stamp ?? "")) return transaction.abort();
        for (const [index, block] of blocks) transaction.objectStore("blocks").put(block, index);
        transaction.objectStore("head").put({ size, stamp }, HEAD);
      };
      return endOf(transaction);
    });
    this.#stamp = stamp;
  }
}
