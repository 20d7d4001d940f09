// A guest could start nothing here, and the home page says whom to ask.

import { linkFields } from "../shell/credentials.js";
import { heldTickets } from "../shell/held.js";
import { homeAddress } from "../shell/identity.js";
import { learnVisit, mayStartGames } from "../shell/visitor.js";

const hasRun = ["run", "challenge"].some((field) => field in linkFields()) || heldTickets().some(({ kind }) => kind === "run");

learnVisit().then(
  () => mayStartGames() || hasRun || location.replace(homeAddress()),
  // The page itself tells of a server that is away.
  () => {},
);
