"""How one field changes over the frames. A long list may be given by what changed in it."""

from bisect import bisect_right
from collections.abc import Iterator

# A place in `values`, or one for each entry of a list, since a list changes an entry at a time.
Places = int | list[int]
# New places by index, for the list as it last stood. The index after its last one adds an entry.
Patch = dict[int, int]
# The frames at which one field changes, in order, each with what the field holds from then on.
Track = list[tuple[int, Places | Patch]]


class TrackWriter:
    """Gives a list whole once its patches are as long as it is.

    So a track's size follows the changes, and no frame costs more to find than the list's length.
    """

    def __init__(self) -> None:
        self.track: Track = []
        self.places: list[int] = []  # of the list as it stands
        self._patched = 0

    def put(self, frame: int, held: Places) -> None:
        old = self.places
        if isinstance(held, list) and 0 < len(old) <= len(held):
            self.patch(frame, {n: at for n, at in enumerate(held) if n >= len(old) or old[n] != at})
        else:
            self.places, self._patched = held.copy() if isinstance(held, list) else [], 0
            self.track.append((frame, held))

    def patch(self, frame: int, patch: Patch) -> None:
        if not patch:
            return
        _apply(patch, self.places)
        self._patched += len(patch)
        if self._patched < len(self.places):
            self.track.append((frame, patch))
        else:
            self._patched = 0
            self.track.append((frame, self.places.copy()))


def held_at(track: Track, frame: int) -> Places:
    last = bisect_right(track, frame, key=lambda change: change[0]) - 1
    patches: list[Patch] = []
    while isinstance(held := track[last - len(patches)][1], dict):
        patches.append(held)
    if isinstance(held, list):
        held = held.copy()
        for patch in reversed(patches):
            _apply(patch, held)
    return held


def patched(track: Track) -> Track:
    writer = TrackWriter()
    for frame, held in track:
        if isinstance(held, dict):
            writer.patch(frame, held)
        else:
            writer.put(frame, held)
    return writer.track


def unpatched(track: Track) -> Track:
    whole: Track = []
    places: list[int] = []
    for frame, held in track:
        if isinstance(held, dict):
            places = places.copy()
            _apply(held, places)
        elif isinstance(held, list):
            places = held
        whole.append((frame, held if isinstance(held, int) else places))
    return whole


def lengths(track: Track) -> Iterator[int]:
    """How many places each change would take with no patches."""
    length = 0
    for _, held in track:
        if isinstance(held, dict):
            length = max(length, max(held) + 1)
        else:
            length = len(held) if isinstance(held, list) else 1
        yield length


def patches_fit(track: Track) -> bool:
    """Whether each follows a list, leaves no gap in it, and keeps to `TrackWriter`'s bound."""
    length = patched = 0
    for _, held in track:
        if not isinstance(held, dict):
            length, patched = len(held) if isinstance(held, list) else 0, 0
            continue
        length += sum(index >= length for index in held)
        patched += len(held)
        if not (held and patched < length and min(held) >= 0 and max(held) < length):
            return False
    return True


def _apply(patch: Patch, places: list[int]) -> None:
    # Sorted, since a tool may have saved the keys in the order of their text.
    for index in sorted(patch):
        places[index : index + 1] = [patch[index]]
