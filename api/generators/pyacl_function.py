"""Writes the Python function for one row of api/functions.tsv."""

import re
import sys
from dataclasses import dataclass

from generators.api_tables import Row
from generators.pyacl_names import roles, snake_case
from generators.pyacl_types import (
    CALLBACK,
    POINTER,
    TEXT,
    Records,
    Scalar,
    ctypes_name,
    header_types,
    length_of,
    plain,
)


@dataclass
class Parameter:
    c_name: str
    type: str  # Without const, and with * in place of [].
    is_input: bool  # It points at const, or is an array.
    row_length: int  # Of each item, in an array of arrays.

    @property
    def name(self) -> str:
        return snake_case(self.c_name)


def parameters_of(function: Row) -> list[Parameter]:
    found = []
    for part in function["parameters"].split(", "):
        if match := re.fullmatch(r"(.*[ *])(\w+)(\[\])?(?:\[(\w+)\])?", part):
            c_type = plain(match[1]) + ("*" if match[3] else "")
            row_length = length_of(match[4]) if match[4] else 0
            is_input = part.startswith("const ") or bool(match[3])
            found.append(Parameter(match[2], c_type, is_input, row_length))
    return found


def binding(function: Row, library: str, records: Records) -> str:
    """The line that looks the C function up."""

    def passed_as(c_type: str) -> str:
        scalar = header_types().scalars.get(c_type, POINTER)
        return "c_void_p" if scalar in (POINTER, TEXT, CALLBACK) else ctypes_name(scalar)

    returns = header_types().scalars.get(plain(function["returns"]), POINTER)
    result = ctypes_name(POINTER if returns == CALLBACK else returns)
    result = "None" if function["returns"] == "void" else result
    types = [
        records.use(each.type) if each.type in header_types().records else passed_as(each.type)
        for each in parameters_of(function)
    ]
    name = function["name"]
    name_and_type = f"{name}: Callable[..., None]" if result == "None" else name
    return f'{name_and_type} = bind("{library}", "{name}", {", ".join([result, *types])})'


def inlined(lines: list[str]) -> list[str]:
    """Puts each converted argument that has one use in the place of that use."""
    for place, line in enumerate(lines):
        name, _, value = line.partition(" = ")
        rest = "\n".join(lines[place + 1 :])
        if name.endswith("_") and len(uses := re.split(rf"\b{name}(?!\w)", rest)) == 2:
            value = f"({value})" if " if " in value else value
            return lines[:place] + inlined(value.join(uses).split("\n"))
    return lines


class Wrapper:
    """Checks and converts the arguments, makes the call, and returns the outputs and the result."""

    def __init__(self, function: Row, records: Records) -> None:
        self.function, self.records = function, records
        self.parameters = parameters_of(function)
        if function["parameters"].endswith("..."):
            self.refuse(Parameter("...", "", True, 0))
        self.inputs: list[str] = []
        self.steps: list[str] = []
        self.last_steps: list[str] = []  # Those that use other arguments.
        self.checks: list[str] = []
        self.outputs: dict[str, tuple[str, str]] = {}  # The value and its type, by parameter.
        self.lengths: dict[str, str] = {}  # The value of each count that the caller leaves out.
        for each in self.parameters:
            for count in self.roles(each, "list of") + self.roles(each, "text of"):
                if count.isidentifier():
                    may_be_none = self.roles(each, "or None") or self.roles(each, "text of")
                    whole = f"{each.name}_{' or ()' if may_be_none else ''}"
                    self.lengths.setdefault(count, f"len({whole})")
        self.arguments = [self.argument(each) for each in self.parameters]

    def roles(self, parameter: Parameter, start: str) -> list[str]:
        return roles(self.function["name"], parameter.c_name, start)

    def expression(self, text: str) -> str:
        """The table names C's parameters. A name that ends in _ holds the converted argument."""
        name = r"\b[A-Za-z]\w*\b(?!\()"
        for word in re.findall(name, text):
            if word not in (each.c_name for each in self.parameters):
                sys.exit(f"api/pyacl.tsv names {word}, which {self.function['name']} lacks")
        return re.sub(name, lambda word: f"{snake_case(word[0])}_", text)

    def item(self, parameter: Parameter) -> tuple[str, Scalar]:
        """The ctypes type of what it points at, and how Python sees that."""
        types, target = header_types(), parameter.type.removesuffix("*")
        if target in types.records:
            return self.records.use(target), Scalar("", "Mapping[str, Any]", "dict[str, Any]")
        scalar = types.scalars.get(target, POINTER if target.endswith("*") else CALLBACK)
        if scalar == CALLBACK or target == parameter.type:
            self.refuse(parameter)
        return ctypes_name(scalar), scalar

    def refuse(self, parameter: Parameter) -> None:
        sys.exit(
            f"pyACL cannot bind {parameter.c_name} of {self.function['name']}; "
            "give it a role in api/pyacl.tsv"
        )

    def argument(self, parameter: Parameter) -> str:
        """Adds all that the parameter needs. Gives what C gets for it."""
        if parameter.c_name in self.lengths:
            check = header_types().scalars[parameter.type].name
            return f'{check}({self.lengths[parameter.c_name]}, "{parameter.name}")'
        name = parameter.name
        ranges = [(each, True) for each in self.roles(parameter, "writes")]
        ranges += [(each, False) for each in self.roles(parameter, "reads")]
        is_list = bool(self.roles(parameter, "list of"))
        for size, is_written in ranges:
            check = "check_ranges" if is_list else "check_range"
            label = f"{self.function['name']}'s {parameter.c_name}"
            size = self.expression(size)
            self.checks.append(f'{check}(b"{label}", {name}_, {size}, {is_written})')
        stream, addresses = 'pointer(stream, "stream")', f"{'*' * is_list}{name}_"
        if self.roles(parameter, "kept until run"):
            self.checks.append(f"keep_until_run({stream}, {addresses})")
        elif self.roles(parameter, "kept registered"):
            self.checks.append(f"keep_registered({addresses})")
        elif ranges and any(each.c_name == "stream" for each in self.parameters):
            self.checks.append(f"keep_if_captured({stream}, {addresses})")
        if is_list:
            return self.list_input(parameter)
        scalar = header_types().scalars.get(parameter.type)
        is_address = parameter.type == "void*" or self.function["name"].startswith("aclblas")
        if ranges or (is_address and self.roles(parameter, "address")):
            scalar = POINTER
        if scalar and scalar != CALLBACK:
            return self.scalar_input(parameter, scalar)
        return self.pointed_at(parameter)

    def scalar_input(self, parameter: Parameter, scalar: Scalar) -> str:
        name, check = parameter.name, scalar.name
        if scalar == TEXT and not parameter.is_input:
            self.refuse(parameter)
        if scalar == TEXT and re.search("path|dir$|file", name):
            check = "path_text"
        if self.roles(parameter, "or -1"):
            check = "index_or_all"
        default = " = None" if self.roles(parameter, "optional") else ""
        self.inputs.append(f"{name}: {scalar.given}{default}")
        if self.roles(parameter, "also returned"):
            self.outputs[name] = (f"{name}_", "int")
        self.steps.append(f'{name}_ = {check}({name}, "{name}")')
        return f"{name}_"

    def list_input(self, parameter: Parameter) -> str:
        name, (kind, item) = parameter.name, self.item(parameter)
        [count] = self.roles(parameter, "list of")
        kind, given = "c_void_p" if item == POINTER else kind, item.given
        if parameter.row_length:
            kind, given = f"{kind} * {parameter.row_length}", f"Items[{given}]"
        step = f'array({kind}, {name}, "{name}"'
        if self.lengths.get(count, "").startswith((f"len({name}_ ", f"len({name}_)")):
            step += ")"
        else:
            step += f", {self.lengths.get(count) or self.expression(count)})"
        if is_optional := self.roles(parameter, "or None"):
            step = f"None if {name} is None else {step}"
        self.inputs.append(f"{name}: Items[{given}]{' | None' if is_optional else ''}")
        self.steps.append(f"{name}_ = {step}")
        return f"{name}_"

    def pointed_at(self, parameter: Parameter) -> str:
        """A struct that is given, or an output."""
        name, (kind, item) = parameter.name, self.item(parameter)
        if not item.name and (parameter.is_input or self.roles(parameter, "input")):
            self.inputs.append(f"{name}: {item.given} | None")
            return f'struct_pointer({kind}, {name}, "{name}")'
        if parameter.is_input or item == TEXT:
            self.refuse(parameter)
        if room := self.roles(parameter, "fills"):
            self.last_steps.append(f'{name} = room({kind}, {self.expression(room[0])}, "{name}")')
            self.outputs[name] = (f"[] if ret else to_python({name})", f"list[{item.returned}]")
            return name
        start = ""
        if self.roles(parameter, "updated"):
            self.inputs.append(f"{name}: {item.given}")
            start = f'{item.name}({name}, "{name}")'
        self.steps.append(f"{name}_ = {kind}({start})")
        if counted := self.roles(parameter, "counts"):
            value, annotation = self.outputs[snake_case(counted[0])]
            self.outputs[snake_case(counted[0])] = (f"{value}[: {name}_.value]", annotation)
        else:
            value = f"{name}_.value" if item.name else f"to_python({name}_)"
            self.outputs[name] = (value, item.returned)
        return f"byref({name}_)"

    def text(self, name: str) -> str:
        returns = plain(self.function["returns"])
        call = " or ".join([*self.checks, f"{self.function['name']}({', '.join(self.arguments)})"])
        result = POINTER if returns == "void*" else header_types().scalars.get(returns, CALLBACK)
        if returns == "void" and not self.outputs and not self.checks:
            annotation, ending = "None", [call]
        elif result == CALLBACK or ((self.outputs or self.checks) and result.name != "int32"):
            sys.exit(f"pyACL cannot bind the result of {self.function['name']}; see api/pyacl.tsv")
        else:
            call = f"decoded({call})" if result == TEXT else call
            outputs = [*self.outputs.values(), ("ret", result.returned)]
            annotation = ", ".join(each for _, each in outputs)
            annotation = f"tuple[{annotation}]" if self.outputs else annotation
            values = ", ".join(each for each, _ in outputs)
            ending = [f"ret = {call}", f"return {values}"] if self.outputs else [f"return {call}"]
        inputs = ", ".join([*self.inputs, "/"]) if self.inputs else ""
        body = [
            f'"""{self.function["name"]}"""',
            *inlined([*self.steps, *self.last_steps, *ending]),
        ]
        return "\n    ".join([f"def {name}({inputs}) -> {annotation}:", *body])
