/** A file in Python's memory that knows which of its blocks have been written to, and what they held before. */

/** SQLite's page. It is a part of the stored format. */
export const BLOCK = 4096;

export class TrackedFile {
  /** @type {Map<number, Uint8Array>} */
  #before = new Map();
  #sizeBefore;
  /** Blocks to store with the next change, even after an undo. @type {Set<number>} */
  #owed = new Set();
  #files;
  #stream;
  #write;

  /**
   * @param {any} files Emscripten's file system @param {string} path
   * @param {import("./stored-blocks.js").Contents} contents
   */
  constructor(files, path, { size, blocks }) {
    this.#files = files;
    this.#stream = files.open(path, "w+");
    const { node } = this.#stream;
    this.#write = node.stream_ops.write;
    this.#fill(size, blocks);
    this.#sizeBefore = size;
    /** @param {unknown} stream @param {Uint8Array} bytes @param {number} from @param {number} length @param {number} at */
    const write = (stream, bytes, from, length, at) => {
      for (let index = Math.floor(at / BLOCK); index * BLOCK < at + length; index++)
        if (!this.#before.has(index)) this.#before.set(index, this.#read(index));
      return this.#write(stream, bytes, from, length, at);
    };
    node.stream_ops = { ...node.stream_ops, write };
  }

  get changed() {
    return this.#before.size > 0;
  }

  /** The file's size, and those of its blocks that are not stored yet. */
  get changes() {
    const indexes = [...this.#owed, ...this.#before.keys()];
    return { size: this.#size, blocks: new Map(indexes.map((index) => [index, this.#read(index)])) };
  }

  /** The changes have been stored. */
  accept() {
    this.postpone();
    this.#owed.clear();
  }

  /** Keep the changes, and leave them to be stored with the next. */
  postpone() {
    for (const index of this.#before.keys()) this.#owed.add(index);
    this.#before.clear();
    this.#sizeBefore = this.#size;
  }

  /** SQLite finds an earlier change counter in the header, and drops what it had cached. */
  undo() {
    this.#fill(this.#sizeBefore, this.#before);
    this.#before.clear();
  }

  /** @returns {number} */
  get #size() {
    return this.#files.fstat(this.#stream.fd).size;
  }

  /** @param {number} index */
  #read(index) {
    const block = new Uint8Array(BLOCK);
    this.#files.read(this.#stream, block, 0, BLOCK, index * BLOCK);
    return block;
  }

  /** @param {number} size @param {Map<number, Uint8Array>} blocks */
  #fill(size, blocks) {
    this.#files.ftruncate(this.#stream.fd, size);
    for (const [index, block] of blocks)
      if (index * BLOCK < size) this.#write(this.#stream, block, 0, BLOCK, index * BLOCK);
  }
}
