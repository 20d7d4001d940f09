// Stands in for web/engine/python.js, so that the pages' side is tested without Pyodide's start.
// Its one game counts the commands that it has been sent.

const KEY = "run-1";

export async function startPython() {
  let [isStored, commits] = [false, null];
  return {
    start_over(headings) {
      [isStored, commits] = [KEY in JSON.parse(headings), null];
    },
    take(key, record) {
      commits = JSON.parse(record).commits;
    },
    work: () => false,
    answer(request) {
      const { method, query } = JSON.parse(request);
      if (query.crash) throw new Error("out of memory");
      if (query.vanish) setTimeout(close);
      if (isStored && !commits) return { needs: KEY };
      commits ??= [];
      const writes = [];
      if (method === "DELETE") {
        [isStored, commits] = [false, []];
        writes.push({ key: KEY, deleted: true });
      } else if (method === "POST") {
        const noise = Array.from({ length: Number(query.bulk ?? 0) }, Math.random).join();
        const revision = commits.push("{}");
        writes.push({ key: KEY, revision, heading: "{}", state: `{}${noise}`, appended: "{}", content: revision === 1 ? "{}" : undefined });
      }
      return { status: 200, writes, body: JSON.stringify(commits.length) };
    },
  };
}
