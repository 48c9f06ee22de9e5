import { die } from "../board/die.js";
import { fill, h } from "../dom.js";
import { server } from "../server.js";

/**
 * Show a position, or one stage of a play from it, on a board that only shows.
 * @param {import("../board/board.js").Board} board @param {import("../protocol.js").PositionView} position
 * @param {import("../protocol.js").OptionStage} [stage]
 */
export function showOn(board, { checkers, cube, turn, dice }, stage) {
  const drawn = { checkers: stage?.checkers ?? checkers, arrows: stage?.arrows ?? [], marks: stage?.marks ?? [] };
  const idle = { open: false, landings: new Map(), alike: new Map() };
  board.set({ ...drawn, ...idle, cube, side: turn, mirrored: server.settings.mirrored });
  const faces = stage?.dice ?? dice;
  for (const lane of board.lanes) fill(lane);
  fill(board.overlay);
  const lane = board.lanes[turn === board.state.near ? 1 : 0];
  fill(lane, h("div", { class: "turn-dice" }, ...faces.map((face) => die(face, turn))));
}
