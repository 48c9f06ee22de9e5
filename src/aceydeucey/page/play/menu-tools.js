/** The tools that have no button beside the board. */

import { openFairDice } from "../dice/marks.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { pairingTitle } from "../pages.js";
import { server } from "../server.js";
import { openDevices } from "../share/openers.js";
import { sharingTools } from "../share/tools.js";
import { openHelp, openPosition } from "../sheets/help.js";
import { openBackup, openMenu, openReport } from "../sheets/menu.js";
import { openResign } from "../sheets/resign.js";
import { openSettings } from "../sheets/settings.js";
import { openInvitation, openSetup } from "../sheets/setup.js";
import { openStatistics } from "../sheets/statistics.js";
import { siteTools } from "../site/tools.js";

/** @param {import("../protocol.js").View} view */
const hasFinishedGame = ({ lines }) => lines.some(({ kind }) => kind === "result");

/** @param {import("./game.js").Game} game @returns {Record<string, import("./tools.js").Tool>} */
function menuTools(game) {
  const { view } = game;
  const real = view && !view.lesson;
  const seated = real && view.mine.length > 0;
  return {
    ...(!server.isGuest && {
      setup: { label: say("common.newGame"), symbol: "new", run: openSetup },
      invite: { label: say("common.inviteAFriend"), symbol: "friend", run: openInvitation },
      devices: { label: pairingTitle(), symbol: "phone", run: openDevices },
    }),
    ...sharingTools(view),
    settings: { label: say("common.settings"), symbol: "settings", run: openSettings },
    review: {
      label: say("common.review"),
      symbol: "study",
      run: real && hasFinishedGame(view) && (() => location.assign(`#/review/${view.table}`)),
    },
    statistics: {
      label: say("common.diceStatistics"),
      symbol: "statistics",
      run: real && (() => openStatistics(view)),
    },
    fair: {
      label: say("common.fairDice"),
      symbol: "seal",
      run: view?.dice_check ? () => openFairDice(view) : undefined,
    },
    position: { label: say("tools.positionAsText"), symbol: "moves", run: view && (() => openPosition(view)) },
    ...(!server.isGuest && {
      editor: {
        label: say("common.openInTheEditor"),
        symbol: "study",
        run: view && (view.can.hint || Boolean(view.result)) && (() => location.assign(`#/editor/${view.position}`)),
      },
    }),
    backup: { label: say("backup.title"), symbol: "download", run: () => openBackup() },
    report: { label: say("report.title"), symbol: "warning", run: () => openReport(view) },
    help: { label: say("common.howToMove"), symbol: "keys", run: openHelp },
    resign: {
      label: say("common.resign"),
      symbol: "resign",
      run: seated && !view.result && (() => openResign(game, view)),
    },
    ...(onSite && siteTools(view)),
  };
}

/** @param {import("./screen.js").PlayScreen} screen */
export const openToolMenu = ({ game, element }) => openMenu(menuTools(game), element);
