// Answers requests in turn. What one changes is stored before its answer goes.

import { Database } from "./database.js";
import { startPython } from "./python.js";

/** @import { Answered, Asked } from "./client.js" */

const ready = Promise.all([startPython(), Database.open(`turnwright ${new URL("..", import.meta.url).pathname}`)]);
// The count of changes that Python's copy of the saves is true to.
let known = -1;
/** @type {Promise<unknown>} */
let queue = ready;

/**
 * @param {Asked} asked
 * @param {ArrayBuffer} body
 * @returns {Promise<Answered>}
 */
async function answer(asked, body) {
  const [python, database] = await ready;
  for (;;) {
    if ((await database.changes()) !== known) {
      const { changes, headings } = await database.headings();
      python.start_over(JSON.stringify(headings));
      known = changes;
    }
    const { needs, writes, ...answered } = JSON.parse(python.answer(JSON.stringify(asked), new Uint8Array(body)));
    if (needs) {
      const { changes, record } = await database.read(needs);
      if (changes === known) python.take(needs, JSON.stringify(record));
    } else if (!writes.length) return answered;
    else {
      const before = known;
      known = -1;
      if (!(await database.write(before, writes))) continue;
      known = before + 1;
      return answered;
    }
  }
}

addEventListener("message", ({ data: { id, asked, body } }) => {
  queue = queue.then(async () => postMessage({ id, ...(await answer(asked, body)) }));
});
