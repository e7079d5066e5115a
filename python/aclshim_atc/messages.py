"""Protobuf messages that are described in code, and their text files."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, text_format

from .errors import Refusal
from .files import read_text

Field = descriptor_pb2.FieldDescriptorProto


def define(root: str, messages: dict[str, str], enums: dict[str, str]) -> Any:
    """Gives the class of the message `root`.

    A message is a list of `TYPE NAME`, with commas between them. A `*` after the type makes it
    repeated, and `=VALUE` after the name is its default. A field's number may follow, which only
    binary files need. A message with no fields takes any keys. An enum is its names, from 0 on.
    """
    file = descriptor_pb2.FileDescriptorProto(name=root, syntax="proto2")
    for name, members in enums.items():
        # Each in a message of its own, since enums of one scope cannot share a member's name.
        enum = file.message_type.add(name=name).enum_type.add(name="Value")
        for number, member in enumerate(members.split()):
            enum.value.add(name=member, number=number)
    for name, members in messages.items():
        message = file.message_type.add(name=name)
        for position, member in enumerate(filter(str.strip, members.split(",")), 1):
            kind, rest, tag, *_ = *member.split(), str(position)
            field_name, _, default = rest.partition("=")
            label = Field.LABEL_REPEATED if kind.endswith("*") else Field.LABEL_OPTIONAL
            field = message.field.add(name=field_name, number=int(tag), label=label)
            kind = kind.rstrip("*")
            if kind in enums:
                field.type, field.type_name = Field.TYPE_ENUM, f".{kind}.Value"
            elif kind in messages:
                field.type, field.type_name = Field.TYPE_MESSAGE, f".{kind}"
            else:
                field.type = Field.Type.Value(f"TYPE_{kind.upper()}")
            if default:
                field.default_value = default
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(root))


def enum_name(message: Any, field: str) -> str:
    members = message.DESCRIPTOR.fields_by_name[field].enum_type.values_by_number
    return str(members[getattr(message, field)].name)


class UnknownKey(NamedTuple):
    name: str
    line: int
    block: tuple[str, int]  # The outermost key around it, and how many of that name come before.


def parse_text(flag: str, path: str, message: Any) -> list[UnknownKey]:
    """Fills the message from a file, and gives the keys that it has no place for."""
    text = read_text(flag, path)
    try:
        text_format.Parse(text, message, allow_unknown_field=True)
    except text_format.ParseError as error:
        raise Refusal(f"--{flag}: {path}:{str(error)[:300]}") from None
    except RecursionError:
        raise Refusal(f"--{flag}: the braces in {path} are nested too deeply") from None
    return list(_unknown_keys(text, message.DESCRIPTOR))


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    """Each with its line."""
    pattern = re.compile(r"""#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S""")
    for number, line in enumerate(text.split("\n"), 1):
        yield from ((token, number) for token in pattern.findall(line) if token[0] != "#")


def _unknown_keys(text: str, root: Any) -> Iterator[UnknownKey]:
    # text_format can stop at the first of these, or skip them in silence, but cannot list them.
    scopes, keys = [root], [""]
    counts: Counter[str] = Counter()
    for (before, line), (token, _) in itertools.pairwise(_tokens(text)):
        scope = scopes[-1]
        if token in (":", "{", "<") and before not in (":", "[", ","):
            keys[-1] = before
            if scope and scope.fields and before not in scope.fields_by_name:
                yield UnknownKey(before, line, (keys[0], counts[keys[0]]))
        if token in ("{", "<"):
            field = scope and scope.fields_by_name.get(keys[-1])
            scopes.append(field and field.message_type)
            keys.append("")
        elif token in ("}", ">") and len(scopes) > 1:
            del scopes[-1], keys[-1]
            counts[keys[0]] += len(scopes) == 1
