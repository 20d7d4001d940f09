from tests.docs.pages import text_of
from tools import event_reference


def test_the_page_is_up_to_date():
    assert text_of("docs/events.md") == event_reference.page(), "Run tools/event_reference.py"
