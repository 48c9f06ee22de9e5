/** Reads the archives that the site's build writes: ustar, with nothing but files. */

const BLOCK = 512;

/** Each file's path, and a view of its content. @param {Uint8Array} archive @returns {Generator<[string, Uint8Array]>} */
export function* tarEntries(archive) {
  const decoder = new TextDecoder();
  /** @param {number} from @param {number} length */
  const field = (from, length) => decoder.decode(archive.subarray(from, from + length)).split("\0")[0];
  for (let at = 0; archive[at]; ) {
    const [name, size, folder] = [field(at, 100), Number.parseInt(field(at + 124, 12), 8), field(at + 345, 155)];
    yield [folder ? `${folder}/${name}` : name, archive.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}
