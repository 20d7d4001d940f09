"""A seat as Python sees it, to hold against what Godot shows."""

MATCHES = "/api/v1/forest/matches"


class Seat:
    def __init__(self, site, ticket):
        self._site = site
        self._path = f"{MATCHES}/{ticket['id']}"
        self._headers = {"Authorization": f"Bearer {ticket['token']}"}

    @classmethod
    def new(cls, site, **options):
        return cls(site, site.post(MATCHES, json=options).raise_for_status().json())

    @classmethod
    def last_played(cls, site):
        return cls(site, site.get("/api/v1/saves").json()[0])

    def get(self, route=""):
        return self._site.get(self._path + route, headers=self._headers).raise_for_status().json()

    def send(self, version, command):
        order = {"version": version, "command": command}
        answer = self._site.post(f"{self._path}/commands", json=order, headers=self._headers)
        return answer.raise_for_status().json()
