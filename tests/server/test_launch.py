import pytest

from turnwright.server import launch, serve


@pytest.fixture
def taken_port():
    with launch.listen("127.0.0.1", 0) as listener:
        yield listener.getsockname()[1]


def test_a_taken_port_is_named(taken_port):
    with pytest.raises(launch.PortTaken, match=f"Port {taken_port} is in use"):
        serve("127.0.0.1", taken_port)


def test_another_port_is_found_when_none_was_asked_for(taken_port, monkeypatch):
    monkeypatch.setattr(launch, "USUAL_PORTS", [taken_port])
    with launch.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != taken_port


def test_an_impossible_port_is_explained():
    with pytest.raises(launch.CannotListen, match="port 70000"):
        launch.listen("127.0.0.1", 70000)
