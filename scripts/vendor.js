/** Bundles the page's one library into page/vendor/, or with --check says whether that copy is stale. */
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const TARGET = "src/aceydeucey/page/vendor/noble-hashes.js";
const read = (name) => readFileSync(`node_modules/@noble/hashes/${name}`, "utf8");
const { name, version } = JSON.parse(read("package.json"));
const [{ text }] = buildSync({
  stdin: { contents: `export { sha256 } from "${name}/sha2.js"; export { hmac } from "${name}/hmac.js";`, resolveDir: "." },
  banner: { js: `// @ts-nocheck\n/*! ${name} ${version}, bundled by scripts/vendor.js.\n\n${read("LICENSE").trim()}\n*/` },
  bundle: true,
  format: "esm",
  minify: true,
  lineLimit: 120,
  write: false,
}).outputFiles;

if (!process.argv.includes("--check")) writeFileSync(TARGET, text);
else if (readFileSync(TARGET, "utf8") !== text) throw new Error(`${TARGET} is stale: run node scripts/vendor.js`);
