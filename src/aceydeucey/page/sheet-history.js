/**
 * Back closes a sheet, because opening one adds an entry to the browser's history. Closing it in any other way leaves
 * that entry, since going back takes time and would race with whatever the sheet has begun. Back then passes over it.
 */
let onSheetEntry = Boolean(history.state?.sheet);

export function addSheetEntry() {
  const { state } = history;
  if (state?.sheet) return;
  history.replaceState({ ...state, underSheet: true }, "");
  history.pushState({ ...state, sheet: true, underSheet: false }, "");
  onSheetEntry = true;
}

/** @param {() => void} close */
export function closeOnBack(close) {
  addEventListener("popstate", ({ state }) => {
    const wentBack = onSheetEntry && state?.underSheet;
    onSheetEntry = Boolean(state?.sheet);
    if (document.querySelector("dialog")) close();
    else if (wentBack) history.back();
  });
}
