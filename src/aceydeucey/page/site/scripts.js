/** The content policy lets a worker start only from an address that has passed through here. */
import { asset } from "../host.js";

const SCRIPTS = { worker: asset("worker.js"), service: asset("../sw.js"), notifier: asset("share/notifier.js") };
const rules = { createScriptURL: (/** @type {keyof typeof SCRIPTS} */ name) => SCRIPTS[name] };

const { trustedTypes } = /** @type {any} */ (window);
const policy = trustedTypes?.createPolicy("workers", rules) ?? rules;

/** @type {(name: keyof typeof SCRIPTS) => string} */
export const scriptAddress = (name) => policy.createScriptURL(name);
