"""A site's manifests, with no browser, which the short suite lacks."""

import json
from dataclasses import replace

from turnwright.publish.home_screen import home_screen_files


def test_the_manifests_have_the_packs_title_and_colour(content):
    own = {"title": {"en": "Cats", "zh": "猫"}, "colours": {"background": "#102030"}}
    files = home_screen_files(replace(content, identity=content.identity | own))
    for language, title in own["title"].items():
        manifest = json.loads(files[f"app/{language}.json"])
        assert (manifest["name"], manifest["theme_color"]) == (title, "#102030")
    for icon in manifest["icons"]:
        assert files[f"app/{icon['src']}"].startswith(b"\x89PNG")
