"""Tests share profiles, but nothing that a page stored in one."""


def test_a_profile_comes_back_empty(profiles):
    with profiles.borrowed(False, "en-US") as first:
        page = first.tab
        page.goto("/api/v1/health")
        page.evaluate("localStorage.left = 'over'; document.cookie = 'left=over'")
    with profiles.borrowed(False, "en-US") as second:
        page = second.tab
        page.goto("/api/v1/health")
        assert second is first
        assert page.evaluate("[localStorage.length, document.cookie]") == [0, ""]
