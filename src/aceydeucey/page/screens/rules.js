/** The rules, with diagrams drawn by the board that is played on. */
import { Board } from "../board/board.js";
import { h, titled } from "../dom.js";
import { page } from "../pages.js";
import { drawStrip } from "../play/strip.js";
import { server } from "../server.js";

/** @typedef {import("../protocol.js").StageView} Link */

const badge = () => h("span", { class: "ruling" }, "Ruling");
/** @param {string} text */
const rule = (text) => h("p", {}, text);
/** What the published rules leave open, and how it is settled here. @param {string} text */
const ruling = (text) => h("p", {}, badge(), ` ${text}`);

/** @param {string} position @param {string} play @param {string} caption */
async function diagram(position, play, caption) {
  const board = new Board(caption);
  board.set(await server.ask({ type: "diagram", position, play }));
  return h("figure", {}, board.element, h("figcaption", { "aria-hidden": "true" }, caption));
}

/** @param {[kind: Link["kind"], faces?: string][]} stages */
function chain(...stages) {
  /** @type {Link[]} */
  const links = stages.map(([kind, faces = ""]) => ({
    kind,
    state: "next",
    dice: [...faces].map((face) => ({ face: Number(face), state: "ready" })),
  }));
  return drawStrip(links, "w");
}

/** @param {string} title @param {HTMLElement[]} text @param {Promise<HTMLElement> | HTMLElement} [beside] */
const section = async (title, text, beside) =>
  h("section", {}, h("h2", {}, title), h("div", {}, ...text), await beside);

/** @param {[string, string][]} entries */
const glossary = (entries) =>
  h("dl", {}, ...entries.map(([name, text]) => h("div", {}, h("dt", {}, titled(name)), h("dd", {}, text))));

const sections = () => [
  section(
    "Entering and moving",
    [
      rule(
        "Each side has 15 checkers, and all start off the board, in reserve. They travel from point 24 down to point 1, each side counting for itself and the two going opposite ways. The first to bear off all 15 wins.",
      ),
      rule("Each side throws one die, again after a tie. The higher starts, and throws both dice afresh."),
      rule(
        "Each die moves one checker that many points, or enters one: a 1 on 24, a 6 on 19. You may move on while others wait in reserve.",
      ),
      rule("You must play as many dice as you can. If either can be played but not both, play the higher."),
    ],
    diagram("14@res,21:13@res,2@22:w:65", "res/19 21/16", "With 6-5, White enters on 19 and moves from 21 to 16."),
  ),
  section(
    "Blocking and hitting",
    [
      rule(
        "Two or more checkers hold a point, and the other side cannot land there. A lone checker can be hit, even by one that is entering, and goes to the bar.",
      ),
      rule("While you have a checker on the bar, entering it is your only move."),
      ruling("A hit checker does not rejoin the reserve."),
    ],
    diagram(
      "13@res,2@21:10@res,9,2@7,2@5:w:53",
      "21/16",
      "Black holds 20 and 18. The lone checker on 16 is hit with a 5.",
    ),
  ),
  section(
    "Doubles and their complements",
    [
      rule(
        "A double is played four times. Then comes its complement, the double that adds up to 7 with it, also four times.",
      ),
      chain(["thrown", "5555"], ["complement", "2222"]),
      ruling("The complement is compulsory. It has no complement of its own, and a thrown double earns no new throw."),
      ruling(
        "The complement follows even when the double was cut short, or could not be played at all. The house rule “Forfeit complement” changes that.",
      ),
      ruling(
        "The duty to play as many dice as you can covers one stage at a time. A full play is legal even when it leaves the next stage unplayable.",
      ),
    ],
    diagram("11@res,4@20:13@res,2@22:w:c22", "res/23(2) 20/18(2)", "White has entered four 5s, and now plays four 2s."),
  ),
  section(
    "Acey-deucey",
    [
      rule(
        "After playing a 1 and a 2, name any double, play it, play its complement, and throw again. The new throw is like any other.",
      ),
      chain(["thrown", "12"], ["named", "6666"], ["complement", "1111"], ["again"]),
      rule(
        "There are two forfeits. Unless both the 1 and the 2 are played, no double is named and the turn passes. Unless all four moves of the named double are played, the new throw is lost.",
      ),
      ruling("Naming is compulsory, and a double that cannot be played may be named."),
      ruling("A short complement does not cost the new throw. The house rule “Forfeit throw” changes that."),
    ],
    diagram("15@res:11@res,2@3,2@2:w:21", "res/24", "White can play the 1 but no 2, so names no double."),
  ),
  section(
    "Bearing off",
    [
      rule(
        "Your home is your points 6 to 1. While all your checkers are home none may move forward, and they are borne off only by the exact number. A die that matches no checker is not played.",
      ),
      rule(
        "A checker in reserve or on the bar is not home. If you are hit while bearing off, you move normally until all are home again.",
      ),
      ruling(
        "The freeze starts at once, in the middle of a throw too. So you may not bring your last checker home first if that wastes the other die.",
      ),
    ],
    diagram(
      "4@5,5@4,3@2,3@off:5@6,5@5,5@3:w:41",
      "4/off",
      "With 4-1, White bears off from the 4 point. The 1 is lost.",
    ),
  ),
  section(
    "Scoring",
    [
      rule(
        "A win scores 1. It is a gammon, for 2, if the loser has borne off nothing. It is a backgammon, for 3, if the loser also has a checker on the bar or in the winner's home.",
      ),
      ruling("A checker still in reserve makes it a backgammon too."),
      rule(
        "The doubling cube is optional. Before throwing, a player who owns it, or either while it is centred, may double. The other takes it, or drops and loses the old stake.",
      ),
      ruling("You may double before an extra throw too, but not before the game's first throw."),
      rule(
        "A match goes to a set score. When a side first needs just one point, the next game has no doubling: the Crawford rule. Either player may offer to resign at any time.",
      ),
    ],
    diagram("15@off:12@10,3@6:w:won", "", "Black has borne off nothing, so White wins a gammon."),
  ),
  section(
    "Other games and house rules",
    [rule("Tables differ. Choose these when you start a game."), glossary(Object.entries(server.catalogue.presets))],
    glossary(Object.entries(server.catalogue.switches).map(([name, { description }]) => [name, description])),
  ),
];

export async function screen() {
  const lead = h(
    "p",
    { class: "lead" },
    "European Acey-Deucey is backgammon with longer turns and an empty board to start. What the published rules leave open is marked ",
    badge(),
    ". To learn by playing, ",
    h("a", { href: "#/learn/1" }, "take the five-minute lesson"),
    ". To play well, ",
    h("a", { href: "#/guide" }, "read the strategy guide"),
    ".",
  );
  return page("Rules", "rules", "The rules", lead, ...(await Promise.all(sections())));
}
