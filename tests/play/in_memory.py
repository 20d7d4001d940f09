"""A `Storage` that is no folder, and keeps nothing but JSON."""

import json
from dataclasses import asdict

from turnwright.core.text import Text
from turnwright.store import SaveInfo, errors
from turnwright.store.shapes import Saved


class MemorySave:
    def __init__(self):
        self.content, self.commits = None, []

    def create(self, content, first):
        self.content = json.dumps(content)
        return self.commit(0, first)

    def commit(self, revision, checkpoint):
        assert revision == self.revision()
        self.commits.append(json.dumps(asdict(checkpoint)))
        return self.revision()

    def revision(self):
        return len(self.commits)

    def resume(self, build):
        commits, journal = [json.loads(commit) for commit in self.commits], {}
        for commit in commits:
            for name, entries in commit["appended"].items():
                journal.setdefault(name, []).extend(entries)
        saved = Saved(len(commits), json.loads(self.content), commits[-1]["state"], journal)
        return saved, build(saved.content, saved.state, saved.journal)

    def mark(self):
        return None

    def still_has(self, mark):
        return False

    def stamp(self):
        return None


class MemoryStorage:
    def __init__(self):
        self._saves, self._made = {}, 0

    def new_id(self):
        self._made += 1
        return str(self._made)

    def new_file(self, kind, save_id):
        return self._saves.setdefault((kind, save_id), MemorySave())

    def file(self, kind, save_id):
        if (kind, save_id) not in self._saves:
            raise errors.UnknownSave
        return self._saves[kind, save_id]

    def listing(self):
        return [self._info(kind, save_id) for kind, save_id in self._saves]

    def count(self, id_prefix=""):
        return sum(save_id.startswith(id_prefix) for _, save_id in self._saves)

    def delete(self, kind, save_id):
        self.file(kind, save_id)
        del self._saves[kind, save_id]

    def _info(self, kind, save_id):
        last = json.loads(self.file(kind, save_id).commits[-1])
        summary = {k: Text(**v) if isinstance(v, dict) else v for k, v in last["summary"].items()}
        return SaveInfo(save_id, kind, 0, last["over"], summary, None)
