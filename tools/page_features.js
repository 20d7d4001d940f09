// What the pages ask of a browser. Each use comes with the paths where MDN's data may list it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { parse, walk } from "css-tree";
import ts from "typescript";

const WEB = "src/turnwright/web";
const FUNCTION_GROUPS = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function.", "transform-function."];
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

function filesOf(suffix) {
  return readdirSync(WEB, { recursive: true }).filter((name) => name.endsWith(suffix)).map((name) => join(WEB, name));
}

export function styleFeatures() {
  const uses = [];
  for (const place of filesOf(".css")) {
    walk(parse(readFileSync(place, "utf8"), { parseCustomProperty: true }), function (node) {
      const property = this.declaration?.property ?? node.property;
      const rule = this.block?.children.toArray() ?? [];
      const prefixed = rule.some((other) => other.property === `-webkit-${property}`);
      // A browser that cannot read a value falls back on an earlier one.
      if (rule.slice(0, Math.max(0, rule.indexOf(this.declaration))).some((other) => other.property === property)) return;
      uses.push({ place, prefixed, paths: stylePaths(node, property, this.rule).map((path) => `css.${path}`) });
    });
  }
  return uses;
}

function stylePaths({ type, name, unit, value }, property, rule) {
  if (type === "Declaration") return [`properties.${property}`];
  if (type === "Identifier") return [`properties.${property}.${name}`];
  if (type === "Operator" && value === "/" && property === "content") return ["properties.content.alt_text"];
  if (type === "Function") return FUNCTION_GROUPS.map((group) => `types.${group}${name}`);
  if (type === "Dimension") return [`types.length.${UNITS.find(([start]) => start.test(unit))?.[1] ?? unit}`];
  if (type === "PseudoClassSelector" || type === "PseudoElementSelector") return [`selectors.${name}`];
  if (type === "NestingSelector" || (rule && (type === "Rule" || type === "Atrule"))) return ["selectors.nesting"];
  if (type === "Atrule") return [`at-rules.${name}`];
  if (type === "Feature") return [`at-rules.media.${name}`];
  if (type === "FeatureRange") return ["at-rules.media.range_syntax"];
  return [];
}

/** Names that the type checker traces to the browser. ESLint's `ecmaVersion` sees to the syntax. */
export function scriptFeatures() {
  const files = filesOf(".js");
  const program = ts.createProgram(files, { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const uses = [];
  for (const place of files) {
    const visit = (node) => {
      const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
      const isGuarded = node.parent?.parent?.questionDotToken && ts.isCallExpression(node.parent.parent);
      if (declaration && !isGuarded && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
        uses.push({ place, paths: scriptPaths(node, declaration.parent.name?.text) });
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(place));
  }
  return uses;
}

function scriptPaths({ text: name, parent }, owner) {
  if (!owner) return [`api.${parent.expression?.text}.${name}_static`, `api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const plain = owner.replace(/^Readonly|Constructor$|Object$/, "") || owner;
  // The data files a mixin's members under the interfaces that take it in.
  const holders = [owner, "Element", "HTMLElement", "Document", "Navigator"];
  return [`javascript.builtins.${plain}.${name}`, ...holders.map((holder) => `api.${holder}.${name}`)];
}
