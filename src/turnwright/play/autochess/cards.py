"""The run page's private routes, which give a catalog without its pieces' lists.

Those are two thirds of a catalog, and a run's view brings the ones that it shows.
"""

from turnwright.play.arguments import Token
from turnwright.play.autochess.catalog import CatalogView, catalog_answer
from turnwright.play.autochess.run_routes import opened_run
from turnwright.play.host import Host
from turnwright.play.messages import Answer
from turnwright.play.routing import Routes

route = Routes("autochess")


@route("GET /internal/autochess/cards", guests=True)
def read_live_cards(host: Host) -> Answer[CatalogView]:
    return catalog_answer(host.content().autochess, with_lists=False)


@route("GET /internal/autochess/cards/{id}", guests=True)
def read_run_cards(host: Host, id: str, token: Token) -> Answer[CatalogView]:
    with opened_run(host, id, token) as table:
        catalog = table.run.catalog
    return catalog_answer(catalog, with_lists=False)
