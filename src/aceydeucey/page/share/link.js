/** A link that lets another device in: its QR code, its text, and where it works. */

import { h, icon, iconButton, loadStyles, svg } from "../dom.js";
import { say } from "../labels/say.js";
import { copyField } from "./copy.js";

/** @typedef {import("../protocol.js").Link} Link */

await loadStyles("share");

/** @param {Link} link */
export const qrCode = ({ qr: { size, path } }) =>
  svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": say("share.linkQrCode") },
    svg("path", { d: path }),
  );

/** @param {Link} link @param {string} [message] makes it a link to send to someone, with these words */
export function linkField({ url }, message) {
  // Closing the system's sheet without sharing counts as an error.
  const send = () => navigator.share({ text: message, url }).catch(() => {});
  const share = message && "share" in navigator && iconButton(say("share.share"), "share", send);
  return copyField(say("share.theLink"), url, share);
}

/** @param {Link} link */
export const whereItWorks = ({ reach, note, warns }) =>
  h(
    "div",
    { class: "callout", "data-state": warns && "warning" },
    icon(warns ? "warning" : reach === "internet" ? "globe" : "wifi"),
    h("p", {}, note),
  );
