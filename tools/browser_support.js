// Fails if the pages use a feature that a browser named in docs/browsers.md lacks, by MDN's data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { scriptFeatures, styleFeatures } from "./page_features.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = { Safari: ["safari", "safari_ios"], Chrome: ["chrome", "chrome_android"], Firefox: ["firefox", "firefox_android"] };
// Finishing touches. A page does without them, or looks for them first.
const EXTRAS = [
  "Navigator.share", "align-content.safe", "content-visibility", "cursor", "field-sizing", "paint-order", "resize", "scrollbar-",
  "selectors.selection", "tap-highlight", "text-size-adjust", "text-wrap", "touch-callout",
];

const manual = readFileSync("docs/browsers.md", "utf8");
const oldest = Object.entries(BROWSERS).flatMap(([name, ids]) => {
  const [, version] = manual.match(new RegExp(`^\\| ${name}[^|]*\\| ([\\d.]+)`, "m"));
  return ids.map((id) => [id, parseFloat(version)]);
});

function firstVersion(support, prefixed) {
  const statements = [support].flat();
  const usable = statements.filter((each) => {
    // Partial support is listed as removed in the version that completed it.
    const lasted = !each.version_removed || statements.some((later) => later.version_added === each.version_removed);
    const named = !each.alternative_name && (!each.prefix || (prefixed && each.prefix === "-webkit-"));
    return named && lasted && !each.flags;
  });
  return Math.min(...usable.map((each) => parseFloat(String(each.version_added).replace("≤", "")) || Infinity));
}

const faults = new Map();
for (const { paths, place, prefixed } of [...styleFeatures(), ...scriptFeatures()]) {
  const entryAt = (path) => path.split(".").reduce((entry, key) => entry?.[key], data)?.__compat;
  const path = paths.find(entryAt);
  if (!path || EXTRAS.some((extra) => path.includes(extra))) continue;
  const lacking = oldest
    .map(([id, version]) => [id, version, firstVersion(entryAt(path).support[id], prefixed)])
    .filter(([, version, first]) => first > version)
    .map(([id, , first]) => (first === Infinity ? `not in ${id}` : `${id} ${first}`));
  if (lacking.length) faults.set(`${place}: ${path}`, lacking.join(", "));
}
for (const [use, needs] of faults) console.error(`${use} (${needs})`);
process.exitCode = faults.size ? 1 : 0;
