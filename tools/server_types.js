// Writes the server's types for `tsc`, from the routes as they are now.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";

function describeRoutes() {
  const environment = process.env.UV_PROJECT_ENVIRONMENT ?? ".venv";
  const python = join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const text = execFileSync(python, ["tools/describe_routes.py"], { encoding: "utf8", maxBuffer: Infinity });
  // The pages ship with the server, so today's values are all that they can meet.
  return JSON.parse(text.replaceAll('"x-extensible-enum"', '"enum"'));
}

/** The models that some request holds, however deep. */
function modelsTaken({ paths, components: { schemas } }) {
  const within = (part) => Object.keys(schemas).filter((name) => JSON.stringify(part).includes(`/schemas/${name}"`));
  const taken = new Set(within(Object.values(paths).flatMap(Object.values).map((route) => route.requestBody)));
  for (const name of taken) for (const inner of within(schemas[name])) taken.add(inner);
  return taken;
}

function sharpen(description) {
  const { schemas } = description.components;
  const taken = modelsTaken(description);
  for (const [name, model] of Object.entries(schemas)) {
    const fields = model.properties ?? {};
    // An answer has its defaults filled in.
    if (!taken.has(name)) model.required = Object.keys(fields);
    // A seed may go in digits, as JavaScript's numbers are too small for it.
    else if (fields.seed) fields.seed = { anyOf: [fields.seed, { type: "string" }] };
  }
  // The server's teams always have their relics, and so do the pages'.
  schemas.TeamSetup.required.push("relics");
  return description;
}

const types = astToString(await openapiTS(sharpen(describeRoutes()), { defaultNonNullable: false }));
mkdirSync(".types", { recursive: true });
// Events and content entries are open objects, which the pages read by their kind.
writeFileSync(".types/server.d.ts", types.replaceAll("[key: string]: unknown", "[key: string]: any"));
