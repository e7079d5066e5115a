"""Keeps alive the objects whose addresses a program has taken, and checks ranges of host memory."""

from __future__ import annotations

from bisect import bisect_right, insort
from ctypes import addressof, c_char
from sys import getrefcount

from acl.generated.shim import aclshimCheckHostRange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# An object that the program has dropped lives until one of these is reached by later ones.
GRACE_BYTES, GRACE_OBJECTS = 64 << 20, 256
_UNKNOWN_SIZE = (1 << 64) - 1


def start_of(data: bytearray) -> int:
    return addressof((c_char * 0).from_buffer(data))


class _Lent:
    """It has no lock, as a __del__ may come at any line. A race only loses a check of a size."""

    def __init__(self) -> None:
        # By the address: the object, its size if it owns the memory, and the sweeps before it.
        self.objects: dict[int, tuple[object, int | None, int]] = {}
        self.starts: list[int] = []
        self.sweeps = self.new_bytes = self.new_objects = 0

    def add(self, owner: object, start: int, size: int, *, is_owner: bool) -> None:
        # Sweeps get rarer as the program holds more, so that their cost stays linear.
        most_objects = max(GRACE_OBJECTS, len(self.starts) // 3)
        if self.new_bytes >= GRACE_BYTES or self.new_objects >= most_objects:
            self._sweep()
        known = self.objects.get(start)
        if known is None:
            insort(self.starts, start)
        elif known[1] is not None and known[0] is not owner and not is_owner:
            owner, size, is_owner = known[0], known[1], True
        self.objects[start] = (owner, size if is_owner else None, self.sweeps)
        self.new_bytes += size
        self.new_objects += 1

    def _sweep(self) -> None:
        sweeps, self.sweeps = self.sweeps, self.sweeps + 1
        self.new_bytes = self.new_objects = 0
        for start, entry in self.objects.copy().items():
            # One reference is the entry's, and one is the argument.
            if entry[2] < sweeps and getrefcount(entry[0]) <= 2:
                self.objects.pop(start, None)
        self.starts = sorted(self.objects)

    def find(self, address: int) -> tuple[object, int]:
        """The object that holds the address, and its bytes from there."""
        starts = self.starts
        place = bisect_right(starts, address)
        if place and (entry := self.objects.get(starts[place - 1])) and entry[1] is not None:
            owner, start, size = entry[0], starts[place - 1], entry[1]
            if isinstance(owner, bytearray):  # It may have been resized, and have moved.
                size = len(owner) if start_of(owner) == start else 0
            left = start + size - address
            # Other memory may start where an array ends.
            if left > 0 or (left == 0 and isinstance(owner, bytes)):
                return owner, left
        return None, _UNKNOWN_SIZE


lent = _Lent()


def check_range(
    name: bytes, address: int, size: int, is_written: bool, may_be_device: bool = True
) -> int:
    """Gives an aclError. Null and device memory are left to the call that gets them."""
    if not address and may_be_device:
        return 0
    owner, left = lent.find(address)
    if owner is not None and size <= left:
        return 0
    size = min(size, _UNKNOWN_SIZE)
    return aclshimCheckHostRange(name, address, size, left, is_written, may_be_device)


def check_ranges(name: bytes, addresses: Any, sizes: Any, is_written: bool) -> int:
    for place, address in enumerate(addresses):
        if code := check_range(b"%s[%d]" % (name, place), address, sizes[place], is_written):
            return code
    return 0


def extent(pitch: int, width: int, height: int) -> int:
    """From the first byte of the first row to the last byte of the last."""
    return (height - 1) * pitch + width if width and height else 0
