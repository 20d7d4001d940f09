"""A client for the load benchmark."""

import asyncio
import json
from typing import Any


class Refusal(Exception):
    pass


class Connection:
    """Bare HTTP: a full client would take more of the shared cores than the server does."""

    def __init__(self, port: int, token: str = "") -> None:
        self._port, self._token = port, token
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> Any:
        return json.loads(await self.fetch(path, body))

    async def fetch(self, path: str, body: object = None) -> bytes:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        method, data = ("GET", "") if body is None else ("POST", json.dumps(body))
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            f"Authorization: Bearer {self._token}\r\nContent-Length: {len(data)}\r\n\r\n"
            f"{data}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if head.split()[1] != b"200":
            raise Refusal(f"{method} {path}: {answer.decode()}")
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
