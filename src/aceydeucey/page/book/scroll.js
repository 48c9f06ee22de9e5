/** Back returns the reader to where a link was followed, with the same plays chosen. */

/** @type {{address: string, page: HTMLElement, link: HTMLElement} | undefined} */
let left;

/** @param {HTMLElement} page */
function watched(page) {
  page.addEventListener(
    "click",
    ({ target }) => {
      const link = /** @type {Element} */ (target).closest("a");
      if (!link) return;
      left = { address: location.hash, page, link };
      history.replaceState({ top: scrollY }, "");
    },
    { capture: true },
  );
  return page;
}

/** @param {() => Promise<HTMLElement>} build */
export const keepingScroll = (build) => async () => {
  const top = history.state?.top;
  if (top === undefined) return watched(await build());
  const kept = left?.address === location.hash ? left : undefined;
  const page = kept?.page ?? watched(await build());
  // Every screen is first shown from its top.
  requestAnimationFrame(() => {
    if (!page.isConnected) return;
    kept?.link.focus({ preventScroll: true });
    scrollTo(0, top);
  });
  return page;
};
