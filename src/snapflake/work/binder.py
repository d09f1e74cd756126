"""Everybody's sittings in one work folder.

A leaf's file is called SITTING.LEAF.REVISION.leaf, and a claim's SITTING.TIME.CODE.claim. So the
names alone tell whose each leaf is, and only one learner's leaves need be read.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from snapflake.work.codes import loose_code
from snapflake.work.copies import Copy
from snapflake.work.entries import CLAIM, LEAF, Claim, Leaf, now
from snapflake.work.folder import Folder

SITTINGS = "sittings"


class Binder:
    """Changes are made in memory at once, and on the disk by `save`."""

    def __init__(self, work_folder: Path) -> None:
        self.work_folder, self.folder = work_folder, Folder(work_folder / SITTINGS)
        self.changes = 0  # grows whenever anybody's record may have to be read again
        self.listings = 0  # and this whenever the folder has been looked through again
        self.unread: dict[str, str] = {}  # why, by the name of each file that cannot be read
        self._claims: dict[str, set[Claim]] = defaultdict(set)  # by sitting
        self._revisions: dict[str, dict[str, int]] = defaultdict(dict)  # by sitting and leaf
        self._leaves: dict[str, Leaf] = {}  # those that have been read, by file name
        self.refresh()

    def refresh(self) -> None:
        """Take up what other programs have saved. When there is nothing, this is quick."""
        if self.folder.has_news():
            self._list_files()
            self._take_in_earlier_files()

    def save(self) -> None:
        """After an OSError, the changes wait for the next save."""
        self.folder.save()

    # Whose

    def claims_on(self, sitting: str) -> list[Claim]:
        """The oldest first."""
        return sorted(self._claims.get(sitting, ()))

    def owner(self, sitting: str) -> str:
        """Its code, or "" for a sitting that is not here."""
        claims = self._claims.get(sitting)
        return max(claims).code if claims else ""

    def sittings(self) -> list[str]:
        """All that have an entry, in the order in which they began."""
        begun = (sitting for sitting in self._claims if self._revisions.get(sitting))
        return sorted(begun, key=lambda sitting: min(self._claims[sitting]))

    def sittings_of(self, code: str) -> list[str]:
        """Those that are this learner's now."""
        return [sitting for sitting in self._claims if self.owner(sitting) == code]

    def codes(self) -> list[str]:
        """Everybody who has work here, the most recent first."""
        return list(dict.fromkeys(map(self.owner, reversed(self.sittings()))))

    def usual_code(self, code: str) -> str:
        """As it was spelt before. So a pupil who types p1 finds their work under P01."""
        alike = [known for known in self.codes() if loose_code(known) == loose_code(code)]
        return alike[0] if len(alike) == 1 else code

    def give(self, sittings: Iterable[str], code: str) -> None:
        """From now on these sittings are this learner's. They all move at the same time."""
        claims = {sitting: self.claims_on(sitting) for sitting in sittings}
        time = max([now(), *(each[-1].time + 1 for each in claims.values() if each)])
        for sitting in claims:
            self._put_claim(Claim(time, sitting, code))

    # What

    def leaves(self, sittings: Iterable[str]) -> list[Leaf]:
        """One that cannot be read is left where it is, and noted in `unread`."""
        sittings = list(sittings)
        try:
            return [leaf for name in self._leaf_files(sittings) if (leaf := self._leaf(name))]
        except FileNotFoundError:  # its writer has just replaced it
            before = self._leaf_files(sittings)
            self._list_files()
            if self._leaf_files(sittings) == before:
                raise
            return self.leaves(sittings)

    def put(self, leaf: Leaf) -> None:
        """Add a leaf, unless the same revision or a later one is here."""
        name, known = _leaf_file(*leaf[:3]), self._revisions[leaf.sitting].get(leaf.id, 0)
        if leaf.revision < known or (leaf.revision == known and self._leaf(name)):
            return
        if 0 < known < leaf.revision:
            self._remove_file(_leaf_file(leaf.sitting, leaf.id, known))
        self.folder.put(name, LEAF.dumps(leaf.as_data(), indent=None))
        self._revisions[leaf.sitting][leaf.id], self._leaves[name] = leaf.revision, leaf
        self.unread.pop(name, None)
        self.changes += 1

    def copy_of(self, code: str) -> Copy:
        """All of a learner's work."""
        ever = [own for own in self._claims.values() if any(each.code == code for each in own)]
        claims = [claim for own in ever for claim in own]
        return Copy(code, self.leaves(self.sittings_of(code)), claims)

    def take_in(self, copy: Copy) -> None:
        """Add what is not here yet. So the order and the number of loads make no difference."""
        for claim in copy.claims:
            self._put_claim(claim)
        for leaf in copy.leaves:
            self.put(leaf)

    def remove(self, code: str) -> None:
        """Take a learner's sittings out for good."""
        theirs = set(self.sittings_of(code))
        for name in self.folder.names():
            if name.partition(".")[0] in theirs:
                self._remove_file(name)
        self._list_files()

    def warning(self, code: str) -> str:
        """News of any of this learner's files that cannot be read, or ""."""
        owners = {name: self.owner(name.partition(".")[0]) for name in self.unread}
        causes = [self.unread[name] for name, owner in owners.items() if owner in (code, "")]
        left = f"It is left as it is in the folder {self.work_folder.name}. All else is safe."
        return " ".join([*causes, left]) if causes else ""

    # Files

    def _list_files(self) -> None:
        self._claims.clear()
        self._revisions.clear()
        names = self.folder.names()
        for name in names:
            with suppress(ValueError):  # a file of somebody else's making
                self._note_file(name)
        self._leaves = {name: leaf for name, leaf in self._leaves.items() if name in names}
        self.unread.clear()
        self.changes += 1
        self.listings += 1

    def _note_file(self, name: str) -> None:
        match name.split("."):
            case [sitting, leaf, revision, "leaf"] if revision.isdecimal():
                own = self._revisions[sitting]
                own[leaf] = max(own.get(leaf, 0), int(revision))
            case [sitting, time, *code, "claim"]:
                self._claims[sitting].add(Claim.checked(int(time), sitting, ".".join(code)))

    def _leaf_files(self, sittings: list[str]) -> list[str]:
        return [_leaf_file(s, *leaf) for s in sittings for leaf in self._revisions[s].items()]

    def _leaf(self, name: str) -> Leaf | None:
        if name not in self._leaves and name not in self.unread:
            try:
                self._leaves[name] = LEAF.read(self.folder.read(name), name, Leaf.from_data)
            except ValueError as cause:
                self.unread[name] = str(cause)
        return self._leaves.get(name)

    def _put_claim(self, claim: Claim) -> None:
        if claim not in self._claims[claim.sitting]:
            name = f"{claim.sitting}.{claim.time}.{claim.code}.claim"
            self.folder.put(name, CLAIM.dumps(claim._asdict()))
            self._claims[claim.sitting].add(claim)
            self.changes += 1

    def _remove_file(self, name: str) -> None:
        self.folder.put(name, None)
        self._leaves.pop(name, None)
        self.unread.pop(name, None)

    def _take_in_earlier_files(self) -> None:
        """Earlier releases kept a file for each code. It goes once its entries are saved."""
        for path in sorted(self.work_folder.glob("answers-*.json")):
            try:
                self.take_in(Copy.from_file(path.read_bytes(), path.name))
                self.save()
                path.unlink()
            except ValueError as cause:
                self.unread[path.name] = str(cause)
            except OSError:
                continue  # its entries wait in memory, or another program has just moved them


def _leaf_file(sitting: str, leaf: str, revision: int) -> str:
    return f"{sitting}.{leaf}.{revision}.leaf"
