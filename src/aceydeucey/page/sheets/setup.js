/** The choices for a new game. The server remembers them. */

import { button, fill, h, problem, reasonFor, titled } from "../dom.js";
import { segments, textField, toggle } from "../fields.js";
import { onSite } from "../host.js";
import { say } from "../labels/say.js";
import { cubeAllowed, rulesText } from "../rules/named.js";
import { server } from "../server.js";
import { openNeedsServer } from "../share/openers.js";
import { closeSheet, openSheet } from "../sheet.js";

/** @typedef {import("../protocol.js").GameOptions} Setup */

const LENGTHS = [0, 3, 5, 7, 11];
/** @type {Record<string, string>} */
const ABOUT_LEVELS = {
  beginner: say("setup.knowsBasicsOftenOverlooks"),
  casual: say("setup.sensiblePlaySlipEvery"),
  club: say("setup.soundPlaySmallMistakes"),
  expert: say("setup.engineFullStrengthWithout"),
  master: say("setup.looksTwoThrowsAhead"),
};

/** A switch for each house rule of a preset. @param {string} preset @param {string[]} switches @param {(switches: string[]) => void} onChange */
export const ruleToggles = (preset, switches, onChange) =>
  Object.entries(server.catalogue.switches)
    .filter(([, rule]) => rule.presets.includes(preset))
    .map(([name, { description, excludes }]) => {
      const others = switches.filter((chosen) => chosen !== name && chosen !== excludes);
      const turn = (/** @type {boolean} */ on) => onChange(on ? [...others, name] : others);
      return toggle(titled(name), switches.includes(name), turn, { about: description });
    });

/** @param {Setup} setup @param {(changes: Partial<Setup>) => void} change */
function houseRules({ preset, switches }, change) {
  const { presets, switches: known } = server.catalogue;
  const toggles = ruleToggles(preset, switches, (chosen) => change({ switches: chosen }));
  /** @type {[string, string][]} */
  const names = Object.keys(presets).map((name) => [name, titled(name)]);
  const choose = (/** @type {string} */ name) =>
    change({ preset: name, switches: switches.filter((chosen) => known[chosen].presets.includes(name)) });
  return [segments(say("common.game"), names, preset, choose, presets[preset]), ...toggles];
}

/** @param {Setup} setup @param {(changes: Partial<Setup>) => void} change */
function keptChoice(setup, change) {
  const { rule_sets } = server.settings;
  const all = [...rule_sets, { name: titled("european"), preset: "european", switches: [] }];
  const sets = all.filter((rules, index) => all.findIndex((it) => rulesText(it) === rulesText(rules)) === index);
  const chosen = sets.findIndex((rules) => rulesText(rules) === rulesText(setup));
  /** @param {number} index */
  const choose = (index) => change({ preset: sets[index].preset, switches: sets[index].switches });
  /** @type {[number, string][]} */
  const names = sets.map(({ name }, index) => [index, name]);
  return rule_sets.length ? [segments(say("common.rules"), names, chosen, choose)] : [];
}

export const openSetup = () => openChoices(false);
export const openInvitation = () => (onSite ? openNeedsServer(say("common.inviteAFriend")) : openChoices(true));

/** @param {boolean} inviting whether the opponent is a friend on another device */
function openChoices(inviting) {
  const { levels, longest_name } = server.catalogue;
  const setup = { ...server.settings.setup };
  const host = { name: server.me.name, to: "", coach: false };
  // Nothing is shared unless this sheet has said so.
  const shares = !server.isShared;
  const trouble = problem();
  const go = button(
    "",
    () => (inviting ? invite().catch((error) => fill(trouble, reasonFor(error))) : start()),
    "primary",
  );
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || !(/** @type {Element} */ (event.target).matches("[type=text]")))
      return;
    event.preventDefault();
    event.stopPropagation();
    go.click();
  }
  const form = h("div", { class: "fields", onkeydown });
  const rules = h("div", { class: "fields" });
  const summary = h("summary");

  /** @param {Partial<Setup>} changes */
  function change(changes) {
    Object.assign(setup, changes);
    setup.cube &&= cubeAllowed(setup);
    const focused = document.activeElement?.id ?? "";
    const { face_to_face } = server.settings;
    const players = {
      computer: [
        segments(
          say("common.level"),
          levels.map((name) => [name, titled(name)]),
          setup.level,
          (level) => change({ level }),
          ABOUT_LEVELS[setup.level],
        ),
      ],
      person: [
        h(
          "div",
          { class: "pair" },
          textField(say("common.white"), setup.white, longest_name, (white) => Object.assign(setup, { white })),
          textField(say("common.black"), setup.black, longest_name, (black) => Object.assign(setup, { black })),
        ),
        toggle(say("common.faceToFace"), face_to_face, (on) => server.remember({ face_to_face: on }), {
          about: say("setup.tabletLyingBetweenYou"),
        }),
      ],
      friend: [
        shares && h("p", { class: "about" }, say("share.invitingShares"), " ", say("share.whatSharingDoes")),
        h(
          "div",
          { class: "pair" },
          textField(say("common.yourName"), host.name, longest_name, (name) => Object.assign(host, { name })),
          textField(say("share.whoItIsFor"), host.to, longest_name, (to) => Object.assign(host, { to })),
        ),
        toggle(say("common.allowHintsTutor"), host.coach, (coach) => Object.assign(host, { coach }), {
          about: say("setup.theyOnlyYourFriend"),
        }),
      ],
    };
    const chosen = inviting ? "friend" : setup.opponent;
    /** @type {[keyof typeof players, string][]} */
    const opponents = [
      ["computer", say("common.computer")],
      ["person", say("setup.twoPeopleHere")],
      ["friend", say("setup.friend")],
    ];
    const lengths = [...new Set([...LENGTHS, setup.match])].sort((a, b) => a - b);
    fill(
      form,
      segments(say("setup.opponent"), opponents, chosen, choose),
      ...players[chosen],
      segments(
        say("setup.length"),
        lengths.map((n) => [n, n ? say("setup.toLength", { length: n }) : say("setup.singleGameTitle")]),
        setup.match,
        (match) => change({ match }),
      ),
      ...keptChoice(setup, change),
      toggle(say("setup.doublingCube"), setup.cube, (cube) => change({ cube }), {
        about: cubeAllowed(setup) ? say("setup.eitherSideMayOffer") : say("setup.theseRulesNoCube"),
        disabled: !cubeAllowed(setup),
      }),
      !inviting &&
        toggle(say("setup.manualDice"), setup.manual_dice, (manual_dice) => change({ manual_dice }), {
          about: say("setup.throwRealDiceBoth"),
        }),
    );
    fill(go, inviting ? say(shares ? "share.shareAndMakeLink" : "setup.makeTheLink") : say("setup.start"));
    fill(trouble);
    fill(summary, say("setup.chosenRules", { rules: [setup.preset, ...setup.switches].map(titled).join(", ") }));
    fill(rules, ...houseRules(setup, change));
    document.getElementById(focused)?.focus();
  }

  /** @param {Setup["opponent"] | "friend"} opponent */
  function choose(opponent) {
    inviting = opponent === "friend" && !onSite;
    change(opponent === "friend" ? {} : { opponent });
    if (opponent === "friend" && onSite) fill(trouble, say("site.noFriends"));
  }

  async function invite() {
    const name = host.name.trim();
    if (!name) {
      form.querySelector("[type=text]")?.scrollIntoView({ block: "nearest" });
      throw new Error(say("setup.giveYourNameYour"));
    }
    if (shares) await server.ask({ type: "share", on: true });
    await import("../share/invitations.js").then((it) =>
      it.invite({ ...host, name }, { ...setup, manual_dice: false }),
    );
  }

  function start() {
    const [white, black] = [setup.white.trim() || say("common.white"), setup.black.trim() || say("common.black")];
    if (setup.opponent === "person" && white.toLowerCase() === black.toLowerCase())
      return fill(trouble, say("setup.sameNames"));
    closeSheet();
    return server.newGame(setup);
  }

  change({});
  // The questions are on another screen, so the choices so far are kept for the way back.
  const onclick = () => server.remember({ setup });
  const family = h("a", { href: "#/family", onclick }, say("common.howDidYourFamily"));
  openSheet(say("common.newGame"), [form, family, h("details", {}, summary, rules)], [trouble, go]);
}
