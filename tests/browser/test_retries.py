"""Requests that fail for the moment, and pages that cannot start."""

from playwright.sync_api import expect

from tests.browser.sites import AS_SHIPPED
from tests.browser.waiting import expect_soon

# Answers the page's requests from a list, and ends its short waits at once.
SCRIPTED = """async () => {
  const { api } = await import("/shell/api.js");
  const { untilAnswered } = await import("/shell/retry.js");
  const wait = window.setTimeout;
  window.setTimeout = (then, ms) => wait(then, ms < 10_000 ? 0 : 20);
  window.attempt = async ([route, answers, insist]) => {
    const leaving = new AbortController();
    const notices = [];
    window.fetch = async (_, { signal }) => {
      const answer = answers[notices.length];
      notices.push(document.querySelectorAll(".reconnecting").length);
      if (answer === "abort") leaving.abort();
      if (answer === "hang") await new Promise((end) => signal.addEventListener("abort", end));
      if (answer === "html") return new Response("<h1>Bad gateway</h1>", { status: 502 });
      if (answer === "foreign") return Response.json({ detail: "No" }, { status: 500 });
      if (typeof answer === "string") throw new TypeError("Failed to fetch");
      const error = { code: `${answer}`, message: { en: "No", zh: "不" } };
      return Response.json(answer === 200 ? {} : { error }, { status: answer });
    };
    const ask = () => api(route, { signal: leaving.signal });
    const asked = insist ? untilAnswered(ask, leaving.signal) : ask();
    const outcome = await asked.then(() => "answered", (error) => error.code);
    return [outcome, notices, document.querySelectorAll(".reconnecting").length];
  };
}"""
COMMAND = "POST /autochess/runs/{id}/commands"
# A route, all the answers that it must use up, and how it ends.
ASKED = [
    ("GET /saves", ["cut", 503, 200], "answered"),
    ("GET /saves", ["hang", "html", 200], "answered"),
    ("GET /saves", ["cut", "cut", "foreign"], "unreachable"),
    ("GET /saves", [404], "404"),
    ("GET /saves", ["abort"], "unreachable"),
    ("POST /autochess/odds", [429, 504, 200], "answered"),
    ("POST /autochess/runs/{id}/battles/{day}/previews", ["cut", 200], "answered"),
    ("POST /autochess/runs", ["cut"], "unreachable"),
    ("POST /autochess/runs", ["html"], "unreachable"),
    ("POST /autochess/runs", [429, 200], "answered"),
    ("POST /workbench/save", ["cut"], "unreachable"),
    (COMMAND, ["hang"], "unreachable"),
]
INSISTED = [
    (["cut", "hang", "html", "cut", 200], "answered"),
    (["cut", 409], "409"),
    (["cut", "abort"], "unreachable"),
]


def test_a_request_is_repeated_only_where_that_is_safe_and_may_help(open_page):
    page = open_page("/shell/tokens.css")  # No page's own requests come between.
    page.evaluate(SCRIPTED)
    for route, answers, outcome in ASKED:
        found = page.evaluate("given => attempt(given)", [route, answers, False])
        assert found == [outcome, [0] * len(answers), 0], (route, answers)
    for answers, outcome in INSISTED:
        found = page.evaluate("given => attempt(given)", [COMMAND, answers, True])
        assert found == [outcome, [0] + [1] * (len(answers) - 1), 0], answers


def test_an_old_browser_is_told_so_in_both_languages(open_page):
    page = open_page("/", script="CSS.supports = () => false")
    expect_soon(page.locator(".gate-notice p")).to_contain_text(["too old", "太旧"])
    expect(page.locator("#app")).to_be_hidden()


def test_a_page_that_lost_a_script_offers_another_try(open_page):
    page = open_page("/shell/tokens.css", refusals=[503])
    page.route("**/shell/dom.js", lambda route: route.fulfill(status=503), times=1)
    page.goto(f"{AS_SHIPPED}/")
    page.get_by_role("button", name="Try again").click()
    expect_soon(page.get_by_role("heading", name="DarkForest")).to_be_visible()
