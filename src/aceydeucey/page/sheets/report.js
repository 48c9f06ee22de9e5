/** What a bug report needs, to be read before it is copied. It names no player, and holds no link. */

import { h, loadStyles } from "../dom.js";
import { onSite, siteVersion } from "../host.js";
import { say } from "../labels/say.js";
import { server } from "../server.js";
import { copyField } from "../share/copy.js";
import { openSheet } from "../sheet.js";

await loadStyles("share");

/** @param {import("../protocol.js").View} [view] */
export function openReport(view) {
  const { version } = server;
  const facts = [
    onSite ? say("report.siteVersion", { version, build: siteVersion }) : say("report.version", { version }),
    say("report.browser", { agent: navigator.userAgent, width: innerWidth, height: innerHeight }),
    view && say("report.position", { position: view.position, phase: view.phase }),
  ];
  openSheet(say("report.title"), [
    h("p", {}, say("report.about")),
    h("div", { class: "report" }, copyField(say("report.title"), facts.filter(Boolean).join("\n"))),
  ]);
}
