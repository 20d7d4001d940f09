// The server's routes and models. `npm run typecheck` writes "#server" from its OpenAPI description.

import type { components, paths } from "#server";

export type Models = components["schemas"];

type Method = "get" | "post" | "put" | "patch" | "delete";
type Bare<Path> = Path extends `${"/api/v1" | "/internal"}${infer Rest}` ? Rest : never;
type Entry = {
  [Path in keyof paths]: {
    [Verb in Method]: paths[Path][Verb] extends { responses: unknown }
      ? { name: `${Uppercase<Verb>} ${Bare<Path>}`; operation: paths[Path][Verb] }
      : never;
  }[Method];
}[keyof paths];
type Operations = { [Each in Entry as Each["name"]]: Each["operation"] };

/** Such as `GET /forest/matches/{id}`. */
export type Route = keyof Operations;

type Json<Body> = { content: { "application/json": Body } };
type Success<Responses> = Responses[keyof Responses & (200 | 201)];
type BodyOf<Operation> = Operation extends { requestBody: Json<infer Body> }
  ? { body: Body }
  : Operation extends { requestBody: object }
    ? { body: Blob }
    : { body?: never };

export type Answer<Name extends Route> = Success<Operations[Name]["responses"]> extends Json<infer Body> ? Body : never;

type Options<Name extends Route> = Pick<Operations[Name]["parameters"], "path" | "query"> &
  BodyOf<Operations[Name]> & { token?: string; signal?: AbortSignal };

/** The options may be left out if the route needs none. */
export type Arguments<Name extends Route> = {} extends Options<Name> ? [Options<Name>?] : [Options<Name>];
