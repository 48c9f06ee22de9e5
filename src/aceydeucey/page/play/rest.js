/** What the playing screen needs beyond its greeting. with-rest.js loads it. */

export { alert, clearAlerts, isElsewhere } from "../share/alerts.js";
export { showLine } from "../share/bubble.js";
export { openChat, openDevices } from "../share/openers.js";
export { openHelp } from "../sheets/help.js";
export { openBackup } from "../sheets/menu.js";
export { openInvitation, openSetup } from "../sheets/setup.js";
export { install } from "../site/install.js";
export { GameParts } from "./game-parts.js";
export { openToolMenu } from "./menu-tools.js";
