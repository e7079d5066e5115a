"""Builds the programs of docs/reference/model-format.md."""

from .builder import Builder
from .types import acl_type
from .value import Value
from .weights import WeightStore

__all__ = ["Builder", "Value", "WeightStore", "acl_type"]
