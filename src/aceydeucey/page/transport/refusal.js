import { say } from "../labels/say-first.js";

/** A request's failure, in the application's words. Without them, there was no answer. */
export class Refusal extends Error {
  /** @param {Omit<import("../protocol.js").Refusal, "type" | "id">} [refused] */
  constructor({ kind, reason } = { kind: "unavailable", reason: say("transport.unreachable") }) {
    super(reason);
    this.kind = kind;
  }
}

export const tooLarge = () => new Refusal({ kind: "malformed", reason: say("transport.tooLarge") });
