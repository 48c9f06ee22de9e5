import { SIDES } from "../board/places.js";
import { button, h } from "../dom.js";
import { segments } from "../fields.js";
import { say } from "../labels/say.js";
import { confirmButton } from "../play/cards.js";
import { closeSheet, openSheet } from "../sheet.js";

/** @param {import("../play/game.js").Game} game @param {import("../protocol.js").View} view */
export function openResign(game, { seats, resignations, side: toAct, near }) {
  const people = SIDES.filter((side) => seats[side].here);
  const offer = { side: people.includes(toAct) ? toAct : near, score: resignations[0].score };
  const resign = () => {
    closeSheet();
    game.act({ kind: "resign", ...offer });
  };
  openSheet(
    say("common.resign"),
    [
      h("p", {}, say("resign.yourOpponentMayDecline")),
      people.length > 1 &&
        segments(
          say("resign.whoResigns"),
          people.map((side) => [side, seats[side].name]),
          offer.side,
          (side) => Object.assign(offer, { side }),
        ),
      segments(
        say("resign.for"),
        resignations.map(({ score, label }) => [score, label]),
        offer.score,
        (score) => Object.assign(offer, { score }),
      ),
    ],
    [button(say("common.playOn"), closeSheet), confirmButton(say("resign.offerToResign"), resign)],
  );
}
