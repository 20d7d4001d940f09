from turnwright.packs.content import load_content
from turnwright.server.workbench.views import game_content


def test_a_pack_on_the_first_edition_is_compared_with_that_edition(write):
    pack = write("pack/pack.yaml", "format: 1\nedition: 1\n").parent
    shown = game_content(load_content(pack), "autochess")
    assert shown.entries == shown.shipped
    assert not any(shown.removed.values())
