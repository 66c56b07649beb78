"""The operator table, as Python objects."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from ndweave._native import declarations


class Parameter(NamedTuple):
    """One of an operator's parameters. `optional` ones take None; `mutated` ones are written to."""

    name: str
    kind: str
    optional: bool
    mutated: bool
    required: bool
    default: object


class Output(NamedTuple):
    """One of an operator's results."""

    name: str
    kind: str
    optional: bool


class Operator(NamedTuple):
    """An operator's declaration. `storage` describes the storage type of its result."""

    name: str
    doc: str
    storage: str
    parameters: tuple[Parameter, ...]
    outputs: tuple[Output, ...]


@cache
def operators() -> Mapping[str, Operator]:
    """Every operator's declaration, by full name: `"add"`, `"optim.sgd_update"`."""
    table = {
        name: Operator(
            name,
            doc,
            storage,
            tuple(Parameter(*row) for row in parameters),
            tuple(Output(*row) for row in outputs),
        )
        for name, doc, storage, parameters, outputs in declarations()
    }
    return MappingProxyType(table)
