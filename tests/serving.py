from contextlib import contextmanager
from threading import Thread

from turnwright.server.launch import server_of
from turnwright.server.listening import listen


@contextmanager
def serving(app, port=0):
    """A real server on 127.0.0.1. Gives its address."""
    server = server_of(app)
    with listen("127.0.0.1", port) as listener:
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
