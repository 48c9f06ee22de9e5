/** How did your family play? One question at a time, and then the rules that the answers come to. */

import { button, fill, h, iconButton, loadStyles, problem, row, squareButton, titled } from "../dom.js";
import { textField } from "../fields.js";
import { say } from "../labels/say.js";
import { tell, tellError } from "../notice.js";
import { page } from "../pages.js";
import { ExampleFigure } from "../rules/example.js";
import { keep, keptRules, pasteForm } from "../rules/kept.js";
import { readRulesAddress, rulesAddress } from "../rules/link.js";
import { keptAs } from "../rules/named.js";
import { server } from "../server.js";
import { copyField } from "../share/copy.js";

/** @typedef {import("../rules/named.js").RuleSet} RuleSet */

class Family {
  element = h("div", { class: "fields" });
  /** @type {import("../protocol.js").FamilyQuestion[]} */
  questions = [];
  /** @type {RuleSet} */
  rules = { preset: "european", switches: [] };
  name = "";

  /** @param {RuleSet} rules */
  async load({ preset, switches }) {
    ({ questions: this.questions } = await server.ask({ type: "family", preset, switches }));
    const chosen = this.questions[0].answers.find((answer) => answer.chosen) ?? this.rules;
    this.rules = { preset: chosen.preset, switches: chosen.switches };
  }

  /** @param {number} index of a question, or past the last */
  show(index) {
    fill(this.element, ...(index < this.questions.length ? this.#question(index) : this.#summary()));
    if (!this.element.isConnected) return;
    this.element.querySelector("h2")?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "start" });
  }

  /** @param {number} index */
  #question(index) {
    const { name, text, answers } = this.questions[index];
    const figure = new ExampleFigure();
    let picked = answers.find(({ chosen }) => chosen) ?? answers[0];
    const options = answers.map((answer) => {
      const onchange = () => {
        picked = answer;
        figure.show(answer.example);
      };
      return h("label", {}, h("input", { type: "radio", name, checked: answer.chosen, onchange }), answer.text);
    });
    /** @param {number} step */
    const go = (step) => () => this.load(picked).then(() => this.show(index + step), tellError);
    const asked = h(
      "section",
      { class: "question" },
      h(
        "header",
        {},
        h("p", { class: "about" }, say("family.questionOf", { number: index + 1, count: this.questions.length })),
        h("h2", { id: "question", tabindex: -1 }, text),
      ),
      figure.show(picked.example),
      h("div", { class: "answers", role: "radiogroup", "aria-labelledby": "question" }, ...options),
      row(index > 0 && button(say("family.back"), go(-1)), button(say("family.next"), go(1), "primary")),
    );
    return index ? [asked] : [asked, h("p", { class: "about" }, say("family.notSure")), keptRules(), pasteForm()];
  }

  get #named() {
    return { ...this.rules, name: this.name.trim() || say("family.ourRules") };
  }

  #summary() {
    const title = this.name || keptAs(this.rules)?.name;
    this.name = title ?? say("family.ourRules");
    const [trouble, link] = [problem(), h("div")];
    const relink = () => {
      const address = rulesAddress(this.#named);
      const url = new URL(address, location.href).href;
      // Closing the system's sheet without sharing counts as an error.
      const send = () => navigator.share({ text: say("family.message"), url }).catch(() => {});
      fill(
        link,
        copyField(say("share.theLink"), url, "share" in navigator && iconButton(say("share.share"), "share", send)),
      );
      if (location.hash.startsWith("#/family")) history.replaceState(null, "", address);
    };
    /** @param {string} label @param {string} address */
    const keepAnd = (label, address, kind = "") =>
      button(
        label,
        () => {
          try {
            keep(this.#named);
            location.assign(address);
          } catch (error) {
            fill(trouble, /** @type {Error} */ (error).message);
          }
        },
        kind,
      );
    const answers = this.questions.map(({ text, answers }, index) =>
      h(
        "li",
        {},
        h(
          "div",
          { class: "what" },
          h("p", { class: "about" }, text),
          h("b", {}, answers.find((it) => it.chosen)?.text),
        ),
        squareButton(say("family.changeAnswer", { question: text }), "next", () => this.show(index)),
      ),
    );
    relink();
    return [
      h("h2", { tabindex: -1 }, title ?? say("family.yourRules")),
      !this.rules.switches.length && h("p", {}, say("family.sameAs", { preset: titled(this.rules.preset) })),
      h("ul", { class: "panel games" }, ...answers),
      textField(say("family.theirName"), this.name, server.catalogue.longest_name, (name) => {
        this.name = name;
        relink();
      }),
      trouble,
      row(
        !server.isGuest && keepAnd(say("family.keepAndPlay"), "#/new", "primary"),
        keepAnd(say("family.keepAndLearn"), "#/learn/1"),
        keepAnd(say("family.keepAndRead"), "#/rules"),
      ),
      h("h3", {}, say("family.send")),
      link,
      h("p", { class: "about" }, say("family.sendAbout")),
    ];
  }
}

export async function screen() {
  const family = new Family();
  const linked = readRulesAddress(location.hash);
  await Promise.all([loadStyles("rules"), loadStyles("share")]);
  try {
    if (linked) await family.load(linked);
    family.name = (linked?.name ?? "").slice(0, server.catalogue.longest_name).toWellFormed();
  } catch (error) {
    tell(say("family.badLink", { reason: /** @type {Error} */ (error).message }));
  }
  const answered = family.questions.length;
  if (!answered) await family.load(server.settings.setup);
  family.show(answered);
  return page("rules", "family", say("common.howDidYourFamily"), family.element);
}
