/**
 * Makes a function that runs its work after all that it was given before. So each input builds on the answer to the
 * last, and a quick second tap is not lost.
 * @param {(error: unknown) => void} onError
 */
export function inTurn(onError) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @param {() => unknown} work */
  return (work) => {
    last = last.then(work).catch(onError);
    return last;
  };
}
