import { SIDES } from "../board/places.js";
import { button, h } from "../dom.js";
import { segments } from "../fields.js";
import { confirmButton } from "../play/cards.js";
import { closeSheet, openSheet } from "../sheet.js";

/** @param {import("../play/game.js").Game} game @param {import("../protocol.js").View} view */
export function openResign(game, { seats, resignations, side: toAct, near }) {
  const people = SIDES.filter((side) => seats[side].person);
  const offer = { side: people.includes(toAct) ? toAct : near, score: resignations[0].score };
  const resign = () => {
    closeSheet();
    game.act({ kind: "resign", ...offer });
  };
  openSheet(
    "Resign",
    [
      h("p", {}, "Your opponent may decline an offer that is less than they stand to win."),
      people.length > 1 &&
        segments(
          "Who resigns",
          people.map((side) => [side, seats[side].name]),
          offer.side,
          (side) => Object.assign(offer, { side }),
        ),
      segments(
        "For",
        resignations.map(({ score, label }) => [score, label]),
        offer.score,
        (score) => Object.assign(offer, { score }),
      ),
    ],
    [button("Play on", closeSheet), confirmButton("Offer to resign", resign)],
  );
}
